import type { Connection } from './connection';

/** The FTS5 tables that hold travelers' words. */
export const SEARCH_INDEXES = ['search', 'memory_search'] as const;

type SearchIndex = (typeof SEARCH_INDEXES)[number];

/**
 * A rebuild resets the format to 4, in which what a secure delete leaves is malformed. FTS5 raises it at a
 * connection's first delete, but not again after a rollback or another connection's rebuild.
 */
export const rebuildOf = (index: SearchIndex) => [
  `INSERT INTO ${index} (${index}) VALUES ('rebuild')`,
  `UPDATE ${index}_config SET v = 5 WHERE k = 'version'`,
];

/**
 * FTS5 finds a page by a key that is the start of the page's first word, or all of it. A secure delete leaves
 * the key, after its one byte of prefix. So an index is rebuilt if it has a key that no word starts with any more.
 */
export async function dropDeletedWords(connection: Connection): Promise<void> {
  for (const index of SEARCH_INDEXES) {
    const staleKey = `SELECT 1 FROM (SELECT substr(term, 2) AS start FROM ${index}_idx WHERE length(term) > 1)
      WHERE start IS NOT (SELECT substr(CAST(term AS BLOB), 1, length(start)) FROM ${index}_words
        WHERE term >= CAST(start AS TEXT) LIMIT 1) LIMIT 1`;
    const { rows } = await connection.run((db) => db.$client.execute(staleKey), { isSlow: true });
    if (rows.length > 0)
      await connection.run((db) => db.$client.batch(rebuildOf(index), 'write'), { isSlow: true });
  }
}
