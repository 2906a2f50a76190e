import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import Native from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { Connection } from './connection';

const MB = 1024 * 1024;
const plain = (sql) => ({ sql, params: [] });

/** Stands for another process. */
function outsider(file) {
  const database = new Native(file);
  onTestFinished(() => void database.close());
  return database;
}

async function connected() {
  const file = join(temporaryFolder(), 'test.db');
  const connection = new Connection({ url: `file:${file}` });
  onTestFinished(() => connection.close());
  await connection.run((db) => db.$client.execute('CREATE TABLE filler (bytes)'));
  return { file, connection };
}

test('no connection leaves checkpoints to SQLite, whose own take no write lock', async () => {
  const { connection } = await connected();
  const { rows } = await connection.run((db) => db.$client.execute('PRAGMA wal_autocheckpoint'));
  expect([rows[0][0], await connection.json(plain('PRAGMA wal_autocheckpoint'))]).toEqual([0, 0]);
});

test('an erasure copies no page from the log while another process is writing', async () => {
  const folder = temporaryFolder();
  const file = join(folder, 'test.db');
  const { store, id } = await begin(naivasha, { store: await temporaryStore(folder) });
  const [reader, writer] = [outsider(file), outsider(file)];
  // The reader holds the checkpoint back until the writer has its lock.
  reader.exec('BEGIN; SELECT count(*) FROM events');
  const erasing = store.log.erase(id);
  await vi.waitFor(async () => expect(await store.log.load(id)).toBeUndefined(), 5000);
  await setTimeout(300);
  writer.exec('BEGIN IMMEDIATE');
  reader.exec('ROLLBACK');

  const changedAt = () => statSync(file).mtimeMs;
  const before = changedAt();
  await setTimeout(500);
  expect(changedAt()).toBe(before);
  writer.exec('ROLLBACK');
  await erasing;
  await vi.waitFor(() => expect(changedAt()).toBeGreaterThan(before), 10_000);
});

const FILL = plain('INSERT INTO filler VALUES (zeroblob(40000))');

test.each([
  ['a turn’s writes', (connection) => connection.writes.add([FILL])],
  ['Drizzle’s writes', (connection) => connection.run((db) => db.$client.execute(FILL.sql))],
])('the log stays short under %s, and shrinks again after a long read', async (_, write) => {
  const { file, connection } = await connected();
  async function sizesOver(writes) {
    const sizes = [];
    while (sizes.length < writes)
      sizes.push(await write(connection).then(() => statSync(`${file}-wal`).size));
    return sizes;
  }
  expect(Math.max(...(await sizesOver(300)))).toBeLessThan(6 * MB);

  const reader = outsider(file);
  reader.exec('BEGIN; SELECT count(*) FROM filler');
  expect((await sizesOver(200)).at(-1)).toBeGreaterThan(7 * MB);
  reader.exec('ROLLBACK');
  expect((await sizesOver(20)).at(-1)).toBeLessThan(6 * MB);
  expect(await connection.json(plain('SELECT count(*) FROM filler'))).toBe(520);
});
