import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import { editedPassages, editsOf } from '@/lib/guide/edits';
import type { GuideIndex, Passage } from '@/lib/store/store';
import type { Connection } from './connection';
import type { GuideEditFeed } from './guide-edits';
import { anyOf } from './search';
import { build, inStatements, prepared } from './statement';

/** An FTS5 table. Drizzle can't create one, so it has a migration of its own and is in no schema file. */
const guidePassages = sqliteTable('guide_passages', {
  workflow: text().notNull(),
  slug: text().notNull(),
  title: text().notNull(),
  heading: text().notNull(),
  keywords: text().notNull(),
  text: text().notNull(),
});

const { workflow: workflowColumn, ...passageColumns } = getTableColumns(guidePassages);

const selectBest = prepared<{ workflow: string; match: string; limit: number }>(
  ({ workflow, match, limit }) => {
    const { slug, title, heading, keywords, text } = passageColumns;
    const json = sql`json_object('slug', ${slug}, 'title', ${title}, 'heading', ${heading}, 'keywords', ${keywords}, 'text', ${text})`;
    return build
      .select({ json: json.as('json') })
      .from(guidePassages)
      .where(and(sql`${guidePassages} match ${match}`, eq(workflowColumn, workflow)))
      .orderBy(sql`bm25(${guidePassages}, 0, 0, 3, 5, 4, 1)`)
      .limit(limit);
  },
);

/** It lays admins' edits over whatever it is given, and follows them, so that no caller can drop them. */
export function libsqlGuideIndex(
  connection: Connection,
  edits: GuideEditFeed,
  onError: (error: unknown) => void,
): GuideIndex & { close(): Promise<unknown> } {
  /** A process answers from the guide that it indexed. One that indexed none reads what another has. */
  const indexed = new Map<string, { given: readonly Passage[]; edited: Passage[] }>();
  let writing: Promise<unknown> = Promise.resolve();
  let isWatching = false;

  function write(workflow: string) {
    const rows = (indexed.get(workflow)?.edited ?? []).map(({ slug, title, heading, keywords, text }) => ({
      workflow,
      slug,
      title,
      heading,
      keywords,
      text,
    }));
    return connection.run((db) =>
      db.batch([
        db.delete(guidePassages).where(eq(workflowColumn, workflow)),
        ...inStatements(rows).map((some) => db.insert(guidePassages).values(some)),
      ]),
    );
  }

  /** Turns have the new edition at once. The table follows, one write at a time. */
  function renew(workflow: string, given: readonly Passage[]) {
    indexed.set(workflow, { given, edited: editedPassages(given, editsOf(workflow, edits.all)) });
    const written = writing.then(() => write(workflow));
    writing = written.catch(() => {});
    return written;
  }

  edits.onChange((added) => {
    for (const [workflow, { given }] of indexed)
      if (editsOf(workflow, added).length > 0) renew(workflow, given).catch(onError);
  });

  return {
    async index(workflow, passages) {
      await edits.catchUp();
      if (!isWatching) void edits.watch(onError);
      isWatching = true;
      await renew(workflow, [...passages]);
    },

    close() {
      edits.close();
      return writing;
    },

    passages: async (workflow) =>
      indexed.get(workflow)?.edited ??
      connection.run((db) =>
        db.select(passageColumns).from(guidePassages).where(eq(workflowColumn, workflow)).orderBy(sql`rowid`),
      ),

    async search(workflow, terms, limit) {
      const match = anyOf(terms);
      return match ? connection.list<Passage>(selectBest({ workflow, match, limit })) : [];
    },
  };
}
