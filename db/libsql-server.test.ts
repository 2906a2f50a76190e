import { randomBytes } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { startDelayingProxy } from '@/lib/testing/delaying-proxy';
import { SQLD_PATH, startLibsqlServer } from '@/lib/testing/libsql-server';
import { memoryContract } from '@/lib/testing/memory-contract';
import { storeContract } from '@/lib/testing/store-contract';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { openLibsqlStore } from './libsql-store';

async function started(flags?: string[]) {
  const server = await startLibsqlServer(flags);
  onTestFinished(server.close);
  return server;
}

const storeAt = ({ url }) => openLibsqlStore({ url, migrationsFolder: 'db/migrations' });
const open = async () => storeAt(await started());

async function distant() {
  const proxy = await startDelayingProxy((await started()).url, 2);
  onTestFinished(proxy.close);
  const store = await storeAt(proxy);
  onTestFinished(() => store.close());
  /** How many requests that name a table `work` makes. */
  const requestsTo = async (table, work) =>
    (await proxy.during(work)).filter(({ request }) => request.includes(table)).length;
  return { ...(await begin(naivasha, { store })), store, requestsTo };
}

describe.runIf(SQLD_PATH)('on a libSQL server', () => {
  storeContract(open);
  memoryContract(open);

  test('a file of 10 MB comes back whole, at a round trip for each half megabyte', async () => {
    const { store, id, requestsTo } = await distant();
    const bytes = randomBytes(10_000_000);
    expect(await requestsTo('file_chunks', () => store.files.put(id, 'large', bytes))).toBe(20);
    const read = async () => expect(bytes.equals(await store.files.get(id, 'large'))).toBe(true);
    expect(await requestsTo('file_chunks', read)).toBe(20);
  });

  test('writes that share requests have one winner to a race, and lose nothing beside it', async () => {
    const { store, id } = await distant();
    const child = store.child(id, 'helper');
    const results = await Promise.all(
      Array.from({ length: 30 }, () => [
        child.append({ messages: [{ text: 'x'.repeat(100_000) }], tokens: 1 }),
        store.memory.write({ namespace: 'raced', basedOn: 0 }),
      ]).flat(),
    );
    expect(results.filter((result) => result === 'committed')).toHaveLength(1);
    expect(await child.counts()).toEqual({ turns: 30, tokens: 30 });
  });

  test.each([
    { processes: 2, checkpoints: 'automatic', flags: [], warnings: 1 },
    { processes: 8, checkpoints: 'timed', flags: ['--checkpoint-interval-s', '1'], warnings: 0 },
  ])('$processes processes go on writing through $checkpoints checkpoints', async (given) => {
    const server = await started(given.flags);
    const stores = [];
    while (stores.length < given.processes) stores.push(await storeAt(server));
    onTestFinished(() => Promise.all(stores.map((store) => store.close())));
    expect(await stores[0].warnings()).toHaveLength(given.warnings);

    const { id } = await begin(naivasha, { store: stores[0] });
    async function keepWriting(store) {
      const child = store.child(id, 'helper');
      // A write that loses a race has its neighbours sent again.
      for (let count = 0; count < 25; count++)
        await Promise.all([
          child.append({ messages: [{ text: 'x'.repeat(100_000) }], tokens: 1 }),
          count % 2 && store.memory.write({ namespace: 'raced', basedOn: 0 }),
        ]);
    }
    await Promise.all(Array.from({ length: 24 }, (_, index) => keepWriting(stores[index % stores.length])));
    expect(await stores[0].child(id, 'helper').counts()).toEqual({ turns: 600, tokens: 600 });
  });

  test('reads that are too large for one answer are each answered', async () => {
    const { store, id } = await distant();
    const source = { at: '2026-01-01T00:00:00.000Z', conversationId: id };
    const pin = { id: 'long', kind: 'pin', text: 'word '.repeat(100_000), source };
    await store.memory.write({ namespace: 'large', put: [pin] });
    const read = await Promise.all(Array.from({ length: 30 }, () => store.memory.read('large')));
    expect(read.map(([{ text }]) => text.length)).toEqual(Array(30).fill(500_000));
  });
});
