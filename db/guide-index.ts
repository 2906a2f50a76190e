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

/** Each statement of a batch has a cost of its own, and SQLite limits one's parameters. */
const ROWS_A_STATEMENT = 200;

export function libsqlGuideIndex(connection: Connection): GuideIndex {
  /** A process answers from the guide that it indexed. One that indexed none reads what another has. */
  const indexed = new Map<string, Passage[]>();
  return {
    async index(workflow, passages) {
      const rows = passages.map(({ slug, title, heading, keywords, text }) => ({
        workflow,
        slug,
        title,
        heading,
        keywords,
        text,
      }));
      const starts = rows.flatMap((_, index) => (index % ROWS_A_STATEMENT === 0 ? index : []));
      await connection.run((db) =>
        db.batch([
          db.delete(guidePassages).where(eq(workflowColumn, workflow)),
          ...starts.map((start) =>
            db.insert(guidePassages).values(rows.slice(start, start + ROWS_A_STATEMENT)),
          ),
        ]),
      );
      indexed.set(workflow, [...passages]);
    },

    passages: async (workflow) =>
      indexed.get(workflow) ??
      connection.run((db) =>
        db.select(passageColumns).from(guidePassages).where(eq(workflowColumn, workflow)).orderBy(sql`rowid`),
      ),

    async search(workflow, terms, limit) {
      const match = anyOf(terms);
      return match ? connection.list<Passage>(selectBest({ workflow, match, limit })) : [];
    },
  };
}
