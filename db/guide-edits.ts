import { eq, gt, inArray } from 'drizzle-orm';
import type { GuideEdit } from '@/lib/guide/edits';
import { EditFeed } from '@/lib/store/edit-feed';
import { type Connection, ignoreConstraint } from './connection';
import { guideAnswers, guideEdits, guideGaps, guideUploads } from './guide-schema';
import { inStatements } from './statement';

/** The ids of the questions and drafts that are done with. */
export interface Settled {
  gaps?: readonly number[];
  answer?: number;
  upload?: number;
}

/** It lands whole, or not at all. */
export interface GuideChange {
  edits: readonly GuideEdit[];
  settles?: Settled;
}

export type GuideEditFeed = EditFeed<GuideEdit, GuideChange>;

export function libsqlGuideEdits(connection: Connection): GuideEditFeed {
  const { position } = guideEdits;
  return new EditFeed<GuideEdit, GuideChange>({
    read: (after = 0) =>
      connection.run((db) => db.select().from(guideEdits).where(gt(position, after)).orderBy(position)),

    async append({ edits, settles: { gaps = [], answer = 0, upload = 0 } = {} }) {
      const written = await connection
        .run((db) =>
          db.batch([
            db.delete(guideGaps).where(inArray(guideGaps.id, [...gaps])),
            db.delete(guideAnswers).where(eq(guideAnswers.id, answer)),
            db.delete(guideUploads).where(eq(guideUploads.id, upload)),
            ...inStatements(edits).map((some) => db.insert(guideEdits).values(some)),
          ]),
        )
        .catch(ignoreConstraint);
      return written !== undefined;
    },
  });
}
