import { sql } from 'drizzle-orm';
import type { GuideIndex, Passage } from '@/lib/store/store';
import type { Connection } from './connection';
import { anyOf } from './search';
import { statement } from './statement';

/** `guide_passages` is an FTS5 table. Drizzle can't declare one, so it has a migration of its own. */
export function libsqlGuideIndex(connection: Connection): GuideIndex {
  return {
    async index(workflow, passages) {
      await connection.run((db) =>
        db.batch([
          db.run(sql`DELETE FROM guide_passages WHERE workflow = ${workflow}`),
          ...passages.map(({ slug, title, heading, keywords, text }) =>
            db.run(
              sql`INSERT INTO guide_passages VALUES (${workflow}, ${slug}, ${title}, ${heading}, ${keywords}, ${text})`,
            ),
          ),
        ]),
      );
    },

    hasPassages: (workflow) =>
      connection.exists(statement`SELECT 1 FROM guide_passages WHERE workflow = ${workflow}`),

    passages: (workflow) =>
      connection.run((db) =>
        db.all<Passage>(
          sql`SELECT slug, title, heading, keywords, text FROM guide_passages WHERE workflow = ${workflow} ORDER BY rowid`,
        ),
      ),

    async search(workflow, terms, limit) {
      const query = anyOf(terms);
      if (!query) return [];
      return connection.list<Passage>(statement`
        SELECT json_object('slug', slug, 'title', title, 'heading', heading, 'keywords', keywords, 'text', text) AS json
        FROM guide_passages WHERE guide_passages MATCH ${query} AND workflow = ${workflow}
        ORDER BY bm25(guide_passages, 0, 0, 3, 5, 4, 1) LIMIT ${limit}`);
    },
  };
}
