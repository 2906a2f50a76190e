import { describe, expect, onTestFinished, test } from 'vitest';
import { IN_DOUBT } from '@/lib/core/base/refusal';
import { orFault } from '@/lib/server/http/faults';
import { begin } from '@/lib/testing/begin';
import { startStandIn } from '@/lib/testing/libsql-stand-in';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { openLibsqlStore } from './libsql-store';

const unavailable = (problem) => ({ name: 'StoreUnavailableError', message: `The database ${problem}.` });
const LATE = unavailable('did not answer in time');

describe.each(['http', 'ws'] as const)('on a server over %s', (scheme) => {
  async function connected() {
    const server = await startStandIn(scheme);
    const store = await openLibsqlStore({
      url: server.url,
      migrationsFolder: 'db/migrations',
      answerMs: 1500,
    });
    onTestFinished(() => store.close());
    const trip = await begin(naivasha, { store });
    const child = store.child(trip.id, 'helper');
    return { ...trip, server, child, note: (text) => child.append({ messages: [{ text }], tokens: 1 }) };
  }

  test('a read or a write that stalls is given up, and holds up no other', async () => {
    const { server, store, id, child, note } = await connected();
    server.fail('stall', 'stuck');
    const stalled = Promise.allSettled([
      store.log.load('stuck'),
      store.access.findByLink('stuck'),
      note('stuck'),
    ]);
    const others = Promise.all([store.log.load(id), store.log.tail(), note('free')]);
    expect(await Promise.race([stalled, others.then(() => 'others first')])).toBe('others first');
    expect(await stalled).toMatchObject([{ reason: LATE }, { reason: LATE }, { reason: LATE }]);
    expect(await child.messages(5)).toEqual([{ text: 'free' }]);
  });

  test('a write that landed is not reported as failed with its neighbour', async () => {
    const { server, note } = await connected();
    server.fail('stall', 'stuck');
    expect(await Promise.allSettled([note('first'), note('stuck'), note('last')])).toMatchObject([
      { status: 'fulfilled' },
      { reason: LATE },
      { status: 'fulfilled' },
    ]);
  });

  test('reads that are asked together are one request, and each gets its own answer', async () => {
    const { server, store, id } = await connected();
    const answers = await Promise.all([
      store.log.load(id),
      store.log.load('nobody'),
      store.access.isGranted('a-stranger', id),
    ]);
    expect(answers).toMatchObject([{ id }, undefined, false]);
    expect(server.requests.filter((request) => /nobody|a-stranger/.test(request))).toHaveLength(1);
  });

  test('a write that can wait goes with the next one', async () => {
    const { server, store, id, note } = await connected();
    await Promise.all([store.traces.save(id, { mark: 'patient' }), note('urgent')]);
    expect(server.requests.filter((request) => /patient|urgent/.test(request))).toHaveLength(1);
    expect(await store.traces.list(id, 1)).toEqual([{ mark: 'patient' }]);
  });

  test('a crowd of writes shares requests, and those that are refused take no other with them', async () => {
    const { server, store, child, note } = await connected();
    const texts = Array.from({ length: 40 }, (_, n) => `crowd ${n}`);
    await Promise.all(texts.map(note));
    expect(server.requests.filter((request) => request.includes('crowd')).length).toBeLessThan(6);

    const race = () => store.memory.write({ namespace: 'raced', basedOn: 0 });
    const results = await Promise.all(texts.flatMap((text) => [note(`more ${text}`), race()]));
    expect(results.filter((result) => result === 'committed')).toHaveLength(1);
    expect(results.filter((result) => result === 'conflict')).toHaveLength(39);
    const saved = (await child.messages(100)).map(({ text }) => text);
    expect(saved.toSorted()).toEqual([...texts, ...texts.map((text) => `more ${text}`)].toSorted());
  });

  test('writes that share a lost answer are all in doubt, and none is made twice', async () => {
    const { server, child, note } = await connected();
    server.fail('mute', 'shared');
    const texts = ['one', 'two', 'three', 'shared', 'beside it'];
    const results = await Promise.allSettled(texts.map(note));
    expect(results.slice(3)).toMatchObject(Array(2).fill({ reason: { ...LATE, mayHaveSaved: true } }));
    expect(await child.messages(10)).toHaveLength(5);
  });

  test('a write that is faulty fails alone', async () => {
    const { server, store, id, child, note } = await connected();
    await store.traces.list(id, 1);
    server.database.execute('DROP TABLE traces');
    const results = await Promise.allSettled([store.traces.save(id, {}), note('sound')]);
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    expect(await child.messages(5)).toEqual([{ text: 'sound' }]);
  });

  test('stalled writes hold up later ones only for a moment', async () => {
    const { server, note } = await connected();
    server.fail('stall', 'stuck');
    const stalled = Promise.allSettled(['stuck', 'stuck', 'stuck'].map(note));
    expect(await Promise.race([stalled, note('free').then(() => 'free first')])).toBe('free first');
    await stalled;
  });

  test.each([
    ['drop', unavailable('can’t be reached')],
    ['silence', LATE],
  ] as const)('an outage by %s is named, and the store comes back after it', async (fault, error) => {
    const { server, store, id, note, say } = await connected();
    server.fail(fault);
    await expect(note('lost')).rejects.toMatchObject(error);
    await expect(store.log.load(id)).rejects.toMatchObject(error);
    server.fail();
    expect((await say('Three of us')).fields['trip.partySize'].value).toBe(3);
  });

  test('a message whose answer is lost is not called unsaved, and counts once when it is sent again', async () => {
    const { server, store, concierge, scope, id } = await connected();
    const received = () => store.log.read(id, { types: ['message-received'] });
    server.fail('mute', 'Three of us');
    const sent = await orFault(() => concierge.send(scope, { id: 'm1', text: 'Three of us' }));
    expect(sent).toMatchObject({ refusal: { message: IN_DOUBT } });
    expect(await received()).toHaveLength(1);
    server.fail();
    await concierge.send(scope, { id: 'm1', text: 'Three of us' });
    expect(await received()).toHaveLength(1);
  });

  test('without foreign keys an erasure is refused, not half done', async () => {
    const { server, store, id } = await connected();
    server.database.execute('PRAGMA foreign_keys=OFF');
    await expect(store.log.erase(id)).rejects.toThrow('foreign keys off');
    expect(await store.log.load(id)).toBeDefined();
    server.database.execute('PRAGMA foreign_keys=ON');
    expect([await store.log.erase(id), await store.log.read(id)]).toEqual([true, []]);
  });
});
