import type { Client } from '@libsql/client';
import { SEARCH_INDEXES } from '@/db/search-indexes';

/** Indexes the texts afresh, as the table's own definition says, and compares every word's every place with the stored index. */
async function isIndexSound(client: Client, table: string): Promise<boolean> {
  const {
    rows: [stored],
  } = await client.execute({ sql: 'SELECT sql FROM sqlite_master WHERE name = ?', args: [table] });
  const [, column, options = ''] =
    /fts5\(\s*(\w+), content = '\w+', content_rowid = '\w+',(.*)\)/s.exec(String(stored?.[0])) ?? [];
  await client.executeMultiple(`
    CREATE VIRTUAL TABLE temp.fresh USING fts5(${column}, content = '', ${options});
    INSERT INTO fresh (rowid, ${column}) SELECT rowid, ${column} FROM ${table};
    CREATE VIRTUAL TABLE temp.wanted USING fts5vocab(temp, fresh, instance);
    CREATE VIRTUAL TABLE temp.stored USING fts5vocab(main, ${table}, instance)`);
  const { rows } = await client.execute(`SELECT 1
    WHERE EXISTS (SELECT * FROM wanted EXCEPT SELECT * FROM stored)
       OR EXISTS (SELECT * FROM stored EXCEPT SELECT * FROM wanted)`);
  await client.executeMultiple('DROP TABLE wanted; DROP TABLE stored; DROP TABLE fresh');
  return rows.length === 0;
}

/**
 * What is wrong with a database. SQLite's own check never compares a search index with its texts, so this does too.
 * The client has to have one connection, and nobody may be writing.
 */
export async function damageTo(client: Client): Promise<string[]> {
  const damage = (await client.execute('PRAGMA integrity_check')).rows
    .map((row) => String(row[0]))
    .filter((verdict) => verdict !== 'ok');
  for (const index of SEARCH_INDEXES)
    if (!(await isIndexSound(client, index))) damage.push(`${index} does not match its texts`);
  return damage;
}
