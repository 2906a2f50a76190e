import { and, desc, eq, max, sql } from 'drizzle-orm';
import type { Wording } from '@/lib/guide/edits';
import { type Connection, ignoreConstraint } from './connection';
import { guideAnswers, guideUploadSections, guideUploads } from './guide-schema';
import { inStatements } from './statement';

export type Upload = typeof guideUploads.$inferSelect;
export type UploadSection = typeof guideUploadSections.$inferSelect;
export type DraftedAnswer = typeof guideAnswers.$inferSelect;

/** What may become part of a guide. Publishing or discarding one is a `GuideChange` that settles it. */
export interface GuideDrafts {
  /** Newest first. */
  uploads(workflow: string): Promise<Upload[]>;
  sectionsOf(upload: number): Promise<UploadSection[]>;
  /** Returns its id. */
  addUpload(upload: Omit<Upload, 'id'>, sections: readonly Wording[]): Promise<number>;
  /** False unless the section was at the revision before this one. */
  mend(section: UploadSection): Promise<boolean>;
  /** Newest first. */
  answers(workflow: string): Promise<DraftedAnswer[]>;
  /** A repeat, or an answer in a conversation that is gone, does nothing. */
  addAnswer(answer: Omit<DraftedAnswer, 'id'>): Promise<void>;
}

export function libsqlGuideDrafts(connection: Connection): GuideDrafts {
  const sections = guideUploadSections;
  return {
    uploads: (workflow) =>
      connection.run((db) =>
        db
          .select()
          .from(guideUploads)
          .where(eq(guideUploads.workflow, workflow))
          .orderBy(desc(guideUploads.id)),
      ),

    sectionsOf: (upload) =>
      connection.run((db) =>
        db.select().from(sections).where(eq(sections.upload, upload)).orderBy(sections.place),
      ),

    async addUpload(row, wordings) {
      const [[added]] = await connection.run((db) => {
        const upload = sql`(${db.select({ id: max(guideUploads.id) }).from(guideUploads)})`;
        const rows = wordings.map((wording, place) => ({
          upload,
          place,
          revision: 0,
          wording,
          isDropped: false,
        }));
        return db.batch([
          db.insert(guideUploads).values(row).returning({ id: guideUploads.id }),
          ...inStatements(rows).map((some) => db.insert(sections).values(some)),
        ]);
      });
      if (!added) throw new Error('An upload was added, and has no id.');
      return added.id;
    },

    async mend({ upload, place, ...changes }) {
      const { rowsAffected } = await connection.run((db) =>
        db
          .update(sections)
          .set(changes)
          .where(
            and(
              eq(sections.upload, upload),
              eq(sections.place, place),
              eq(sections.revision, changes.revision - 1),
            ),
          ),
      );
      return rowsAffected > 0;
    },

    answers: (workflow) =>
      connection.run((db) =>
        db
          .select()
          .from(guideAnswers)
          .where(eq(guideAnswers.workflow, workflow))
          .orderBy(desc(guideAnswers.id)),
      ),

    async addAnswer(answer) {
      await connection.run((db) => db.insert(guideAnswers).values(answer)).catch(ignoreConstraint);
    },
  };
}
