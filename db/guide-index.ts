import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import { sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { GuideIndex, Passage } from '@/lib/store/store';
import type { Connection } from './connection';
import { anyOf } from './search';
import { build, prepared } from './statement';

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

const selectAny = prepared<{ workflow: string }>(({ workflow }) =>
  build.select({ workflowColumn }).from(guidePassages).where(eq(workflowColumn, workflow)),
);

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

export function libsqlGuideIndex(connection: Connection): GuideIndex {
  return {
    async index(workflow, passages) {
      await connection.run((db) =>
        db.batch([
          db.delete(guidePassages).where(eq(workflowColumn, workflow)),
          ...passages.map((passage) => db.insert(guidePassages).values({ ...passage, workflow })),
        ]),
      );
    },

    hasPassages: (workflow) => connection.exists(selectAny({ workflow })),

    passages: (workflow) =>
      connection.run((db) =>
        db.select(passageColumns).from(guidePassages).where(eq(workflowColumn, workflow)).orderBy(sql`rowid`),
      ),

    async search(workflow, terms, limit) {
      const match = anyOf(terms);
      return match ? connection.list<Passage>(selectBest({ workflow, match, limit })) : [];
    },
  };
}
