import { createClient } from '@libsql/client';

/** Where a pattern is found in a database: each table, and in the log each type of event. Search indexes count too. */
export async function placesOf(pattern: RegExp, url: string): Promise<string[]> {
  const client = createClient({ url });
  const places = new Set<string>();
  const { rows: tables } = await client.execute("SELECT name FROM sqlite_master WHERE type = 'table'");
  for (const { name } of tables) {
    for (const row of (await client.execute(`SELECT * FROM "${name}"`)).rows) {
      const cells = Object.values(row).map((cell) =>
        cell instanceof ArrayBuffer ? Buffer.from(cell).toString('latin1') : String(cell),
      );
      if (cells.some((cell) => pattern.test(cell)))
        places.add(name === 'events' ? `events: ${row.type}` : `${name}`);
    }
  }
  client.close();
  return [...places].sort();
}
