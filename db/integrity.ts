import type { Client } from '@libsql/client';

const DOUBTED = 'malformed inverted index for FTS5 table main.search';

/** Indexes the texts afresh, and compares every word's every place with the stored index. */
async function isSearchSound(client: Client): Promise<boolean> {
  await client.executeMultiple(`
    CREATE VIRTUAL TABLE temp.fresh USING fts5(text, content = '', tokenize = 'unicode61 remove_diacritics 2');
    INSERT INTO temp.fresh (rowid, text) SELECT id, text FROM search_texts;
    CREATE VIRTUAL TABLE temp.wanted USING fts5vocab(temp, fresh, instance);
    CREATE VIRTUAL TABLE temp.stored USING fts5vocab(main, search, instance)`);
  const { rows } = await client.execute(`SELECT 1
    WHERE EXISTS (SELECT * FROM wanted EXCEPT SELECT * FROM stored)
       OR EXISTS (SELECT * FROM stored EXCEPT SELECT * FROM wanted)`);
  return rows.length === 0;
}

/**
 * What SQLite finds wrong with a database. Version 3.45 can call a sound `secure-delete` index malformed,
 * so that verdict is checked. The client has to have one connection, and nobody may be writing.
 */
export async function damageTo(client: Client): Promise<string[]> {
  const verdicts = (await client.execute('PRAGMA integrity_check')).rows.map((row) => String(row[0]));
  const isFalseAlarm = verdicts.includes(DOUBTED) && (await isSearchSound(client));
  return verdicts.filter((verdict) => verdict !== 'ok' && !(isFalseAlarm && verdict === DOUBTED));
}
