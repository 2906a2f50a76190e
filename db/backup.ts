import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Client, createClient } from '@libsql/client';
import { hasCode } from './driver';
import { rebuildOf, SEARCH_INDEXES } from './search-indexes';

const SIDE_FILES = ['', '-wal', '-shm'];

async function withFile<Value>(
  path: string,
  work: (client: Client) => Promise<Value>,
  timeout = 5000,
): Promise<Value> {
  const client = createClient({ url: pathToFileURL(path).href, concurrency: 1, timeout });
  try {
    return await work(client);
  } finally {
    client.close();
  }
}

/**
 * Throws unless the file is a sound database of ours, and counts its conversations. The search indexes are
 * built afresh: an older release's may be malformed, and any may hold words of an erasure that is under way.
 */
function check(path: string): Promise<number> {
  return withFile(path, async (client) => {
    await client.executeMultiple('PRAGMA journal_mode=DELETE; PRAGMA secure_delete=ON');
    await client.batch(SEARCH_INDEXES.flatMap(rebuildOf), 'write');
    const verdict = (await client.execute('PRAGMA integrity_check')).rows[0]?.[0];
    if (verdict !== 'ok') throw new Error(String(verdict));
    return Number((await client.execute('SELECT count(*) FROM conversations')).rows[0]?.[0]);
  });
}

/** A file appears under its name only once it is whole, checked and on disk. */
async function place(
  target: string,
  write: (partial: string) => unknown,
  makeWay = () => {},
): Promise<number> {
  const partial = `${target}.partial`;
  mkdirSync(dirname(target), { recursive: true });
  rmSync(partial, { force: true });
  try {
    await write(partial);
    chmodSync(partial, 0o600);
    const count = await check(partial);
    const file = openSync(partial, 'r+');
    fsyncSync(file);
    closeSync(file);
    makeWay();
    renameSync(partial, target);
    return count;
  } finally {
    for (const ending of SIDE_FILES) rmSync(partial + ending, { force: true });
  }
}

/** Copies the database as of one instant, while servers go on writing to it. Returns its number of conversations. */
export function backUp(database: string, target: string): Promise<number> {
  return place(target, (partial) =>
    withFile(database, (client) => client.execute({ sql: 'VACUUM INTO ?', args: [partial] })),
  );
}

/** In WAL mode every open connection holds a shared lock, which an exclusive one has to wait for. */
export function isInUse(database: string): Promise<boolean> {
  const lock = (client: Client) =>
    client.executeMultiple('PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
  // One that is too damaged to lock is what a restore is for.
  return existsSync(database)
    ? withFile(database, lock, 0).then(
        () => false,
        (error) => hasCode(error, 'BUSY'),
      )
    : Promise.resolve(false);
}

/** What was there is moved to `aside` with its write-ahead log, which would otherwise be replayed into the restored file. */
export function restore(backup: string, database: string, aside: string): Promise<number> {
  return place(
    database,
    (partial) => copyFileSync(backup, partial),
    () => {
      for (const ending of SIDE_FILES)
        if (existsSync(database + ending)) renameSync(database + ending, aside + ending);
    },
  );
}
