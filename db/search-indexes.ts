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
