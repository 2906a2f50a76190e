import { setImmediate } from 'node:timers/promises';
import type Native from 'libsql';

/** Runs work on a connection, and again if the database is busy. */
type Using = <Value>(work: (open: Native.Database) => Value) => Promise<Value>;

const PAGES_AT_A_TIME = 500;
/** By a b-tree page's first byte. See https://sqlite.org/fileformat2.html#b_tree_pages. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** Other pages start with a page number, whose first byte is 0 or 1 below this. */
const MOST_PAGES = 2 ** 25;
const ZEROS = Buffer.alloc(65_536);

/**
 * `secure_delete` overwrites a row where it is, but not the copies that it left as it moved between pages.
 * Those lie in the pages' unused space, which this fills with zeros. VACUUM would too, but it holds up every
 * writer while it writes the whole file twice.
 */
export async function wipeUnusedSpace(using: Using): Promise<void> {
  const pragma = (name: string) =>
    using((open) => Number(Object(open.prepare(`PRAGMA ${name}`).get())[name]));
  const count = await pragma('page_count');
  // In these files a page's first byte doesn't tell its kind.
  if (count >= MOST_PAGES || (await pragma('auto_vacuum'))) return using((open) => void open.exec('VACUUM'));

  for (let first = 1; first <= count; first += PAGES_AT_A_TIME) {
    const numbers = Array.from({ length: PAGES_AT_A_TIME }, (_, offset) => first + offset);
    await using((open) => {
      const found = littered(open, numbers).map(({ number }) => number);
      if (found.length === 0) return;
      open.exec('BEGIN IMMEDIATE');
      const write = open.prepare('UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?');
      // Read again, as they may have changed before the lock was taken.
      for (const { number, page } of littered(open, found)) {
        unusedPartOf(page).fill(0);
        write.run([page, number]);
      }
      open.exec('COMMIT');
    });
    await setImmediate();
  }
}

function littered(open: Native.Database, numbers: number[]) {
  return open
    .prepare('SELECT pgno, data FROM json_each(?) CROSS JOIN sqlite_dbpage ON pgno = value')
    .all([JSON.stringify(numbers)])
    .map((row) => ({ number: Number(Object(row).pgno), page: Buffer.from(Object(row).data) }))
    .filter(({ page }) => {
      const unused = unusedPartOf(page);
      return !unused.equals(ZEROS.subarray(0, unused.length));
    });
}

/** What lies between a b-tree page's pointers to its cells and the cells themselves. Empty for any other page. */
function unusedPartOf(page: Buffer): Buffer {
  const header = HEADER_BYTES[page.readUInt8(0)];
  const [cells, firstCell] = [page.readUInt16BE(3), page.readUInt16BE(5)];
  return header ? page.subarray(header + 2 * cells, firstCell) : page.subarray(0, 0);
}
