import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Native from 'libsql';
import { expect, test } from 'vitest';
import { EVENT_FORMAT } from '@/lib/core/events';
import { begin } from '@/lib/testing/begin';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { eventOf, rowOf } from './stored-event';

const origin = { actor: { kind: 'model' }, channel: 'api', at: '2027-01-01T10:00:00.000Z' };
const ended = {
  ...origin,
  type: 'turn-ended',
  sequence: 7,
  change: 'message:m1',
  messageId: 'm1',
  outcome: 'completed',
};
const answer = {
  ...origin,
  type: 'answer-recorded',
  sequence: 8,
  change: 'message:m1',
  field: 'trip.partySize',
  value: 3,
  source: { ...origin, messageId: 'm1', quote: 'three of us' },
};

const { at } = origin;
const end = { at, messageId: 'm1', outcome: 'completed' };
const edit = { ...origin, field: 'trip.partySize', value: 3 };
const cited = { messageId: 'm1', quote: 'three of us' };
const tapped = { change: 'tap:1', at: '2027-01-02T10:00:00.000Z' };

/** Each event, and what format 1 stored of it. */
const CASES = [
  ['the end of a turn', ended, { ...origin, ...end }],
  ['an event of the system’s', { ...ended, actor: { kind: 'system' }, channel: 'code' }, end],
  [
    'an event in another message’s change',
    { ...ended, change: 'message:m2' },
    { ...origin, ...end, change: 'message:m2' },
  ],
  ['an answer', answer, { ...edit, source: cited }],
  [
    'an answer that an undo restored',
    { ...answer, ...tapped },
    { ...edit, ...tapped, source: answer.source },
  ],
  [
    'an answer from no message',
    { ...answer, change: 'tap:1', source: origin },
    { ...edit, change: 'tap:1', source: {} },
  ],
  [
    'an answer from another actor’s source',
    { ...answer, actor: { kind: 'traveler' } },
    { ...edit, actor: { kind: 'traveler' }, source: answer.source },
  ],
  ...['answer-retracted', 'item-decided', 'decision-lifted', 'fact-recorded', 'fact-retracted'].map(
    (type) => [`the source of ${type}`, { ...answer, type }, { ...edit, source: cited }],
  ),
];

test.each(CASES)('%s is read as it was written, today or in format 1', (_, event, compact) => {
  const { format, type, sequence, event: json } = rowOf('id', event);
  expect(eventOf([format, type, sequence, JSON.parse(json)])).toStrictEqual(event);
  expect(eventOf([1, type, sequence, compact])).toStrictEqual(event);
});

function rowsIn(folder, id) {
  const database = new Native(join(folder, 'test.db'));
  const rows = database
    .prepare('SELECT format, event FROM events WHERE conversation_id = ? ORDER BY sequence')
    .all([id]);
  database.close();
  return rows.map(({ format, event }) => ({ format, event: JSON.parse(event) }));
}

test('a new event is stored whole as format 2, while other stores go on writing format 1', async () => {
  const folder = temporaryFolder();
  const { say, concierge, store, id } = await begin(naivasha, { store: await temporaryStore(folder) });
  await say('Three of us');
  await concierge.close();
  expect(rowsIn(folder, id)).toEqual((await store.log.read(id)).map((event) => ({ format: 2, event })));
  expect(EVENT_FORMAT).toBe(1);
});

/** A line for each event of the fixture, with its conversation's id, as the code of commit 25072e7 read it. */
const RELEASED = readFileSync('db/fixtures/format-1.events.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const IDS = [...new Set(RELEASED.map(([id]) => id))];
const releasedLog = (id) => RELEASED.flatMap(([owner, event]) => (owner === id ? event : []));

async function released() {
  const folder = temporaryFolder();
  copyFileSync('db/fixtures/format-1.db', join(folder, 'test.db'));
  return { folder, store: await temporaryStore(folder) };
}

test('the events of format 1 are read exactly as their release read them', async () => {
  const { store } = await released();
  expect(RELEASED).toHaveLength(93);
  for (const id of IDS) expect(await store.log.read(id)).toStrictEqual(releasedLog(id));
});

test('a rewrite stores an event of format 1 whole, leaves its neighbours, and wipes its old words', async () => {
  const { folder, store } = await released();
  const id = IDS[1];
  const before = releasedLog(id);
  const isOnDisk = () =>
    readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes('in the kitchen'));
  const after = JSON.parse(JSON.stringify(before).replaceAll('in the kitchen', '[forgotten]'));
  const rewrites = after.filter((event) => JSON.stringify(event).includes('[forgotten]'));
  const last = { ...ended, sequence: before.length + 1 };
  const snapshot = { format: 0, state: { workflow: 'property-claim' } };
  const index = { texts: [], tallies: [] };

  expect(isOnDisk()).toBe(true);
  await store.log.append({ conversationId: id, events: [last], snapshot, rewrites, index });
  expect(await store.log.read(id)).toStrictEqual([...after, last]);
  expect(
    rowsIn(folder, id)
      .filter(({ format }) => format === 2)
      .map(({ event }) => event),
  ).toEqual([...rewrites, last]);
  expect(await store.finishErasures()).toBe(true);
  expect(isOnDisk()).toBe(false);
});
