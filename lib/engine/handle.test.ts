import { createEngine, createInMemoryStore, defineWorkflow, unwrap, z } from 'throughline';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NOW } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

const party = (fields, more) =>
  defineWorkflow({ id: 'party', version: 1, title: 'Party', forms: { a: { title: 'A', fields } }, ...more });
const guests = { schema: z.int(), label: 'Guests' };

async function start(workflow = naivasha, options = {}) {
  const engine = createEngine({ store: createInMemoryStore(), workflows: [workflow], now: () => NOW });
  onTestFinished(() => engine.close());
  return { engine, ...unwrap(await engine.start(workflow, options)) };
}

test('one call sends a message, and gives the reply, the receipt and the state', async () => {
  const { send } = await start();
  const first = unwrap(await send('There are three of us', { id: 'm1' }));
  expect(first).toMatchObject({ outcome: 'completed', receipt: [{ verb: 'Saved', parts: ['3 people'] }] });
  expect(first.reply).toContain('?');
  expect(first.state.fields['trip.partySize'].value).toBe(3);
  expect(unwrap(await send('There are nine of us', { id: 'm1' }))).toEqual(first);
});

test('the receipt of a turn that ran in this process is not read back', async () => {
  const { engine, send } = await start();
  const readCommand = vi.spyOn(engine.conversations.store.log, 'readCommand');
  expect(unwrap(await send('There are three of us')).receipt).toMatchObject([{ parts: ['3 people'] }]);
  expect(readCommand).not.toHaveBeenCalled();
});

test.each([
  ['an empty message', (trip) => trip.send(' '), 'invalid-message'],
  ['a time that is none', (trip) => trip.send('Hello', { sentAt: 'noon' }), 'invalid-request'],
  ['an empty key', (trip) => trip.send('Hello', { id: '' }), 'invalid-request'],
  ['a misspelt field', ({ forms }) => forms.answer({ 'trip.partySzie': 3 }), 'unknown-target'],
  [
    'a good answer beside a bad one',
    ({ forms }) => forms.answer({ 'trip.partySize': 3, 'trip.arrivalDate': 'soon' }),
    'invalid-value',
  ],
  ['an undefined value', ({ forms }) => forms.answer({ 'trip.partySize': undefined }), 'invalid-value'],
  ['a misspelt field to retract', ({ forms }) => forms.retract('trip.partySzie'), 'unknown-target'],
  ['a misspelt form', ({ forms }) => forms.start('trpi'), 'unknown-target'],
  ['a misspelt item', ({ goals }) => goals.complete('arrival.flihgt'), 'unknown-target'],
  ['a misspelt field’s history', ({ forms }) => forms.history('trip.partySzie'), 'unknown-target'],
  ['a misspelt item’s history', ({ goals }) => goals.history('arrival.flihgt'), 'unknown-target'],
  [
    'a question about no field',
    ({ chat }) => chat.say({ text: 'How many?', asks: ['trip.partySzie'] }),
    'unknown-target',
  ],
  [
    'a proposal that can’t be saved',
    ({ chat }) => chat.say({ text: 'Many?', proposes: { 'trip.partySize': 'many' } }),
    'invalid-value',
  ],
])('%s is refused, and changes nothing', async (_, call, code) => {
  const trip = await start();
  const before = await trip.state();
  expect(await call(trip)).toMatchObject({ ok: false, refusal: { code } });
  expect(await trip.state()).toEqual(before);
});

test('a refusal names the misspelt field, and the real ones', async () => {
  const result = await (await start()).forms.answer({ 'trip.partySzie': 3 });
  expect(result.refusal.alternatives).toContain('trip.partySize');
  expect(() => unwrap(result)).toThrow('There is no field "trip.partySzie".');
});

test('an answer to a form that has not started is kept as a fact, for the traveler to confirm', async () => {
  const forms = {
    a: { title: 'A', fields: { guests } },
    b: { title: 'B', starts: ({ a }) => a.guests > 1, fields: { tables: { ...guests, label: 'Tables' } } },
  };
  const trip = await start(party({}, { forms }));
  const early = unwrap(await trip.forms.answer({ 'b.tables': 2 }));
  expect([early.fields['b.tables'], early.facts[0].value]).toEqual([undefined, 2]);
  unwrap(await trip.send('Nine guests'));
  expect(unwrap(await trip.send('Yes')).state.fields['b.tables'].value).toBe(2);
});

test('a yes saves what the host proposed, and nothing is said once a person has taken over', async () => {
  const { chat, send, as } = await start();
  unwrap(
    await chat.say({ text: 'Four of you?', asks: ['trip.partySize'], proposes: { 'trip.partySize': 4 } }),
  );
  expect(unwrap(await send('Yes')).state.fields['trip.partySize'].value).toBe(4);
  unwrap(await as({ kind: 'operator', id: 'o1', name: 'Asha' }).desk({ type: 'take-over' }));
  expect(await chat.say({ text: 'Hello' })).toMatchObject({ ok: false });
  expect(unwrap(await send('Hello?'))).toMatchObject({ reply: '', outcome: 'handed-over' });
});

test('an id opens its own conversation, and never another traveler’s or workflow’s', async () => {
  const { engine, forms } = await start(naivasha, { id: 'c1', traveler: 'ada' });
  const state = await forms.answer({ 'trip.partySize': 3 });
  const other = party({ guests });
  engine.conversations.define([naivasha, other]);
  expect(await unwrap(await engine.open(naivasha, 'c1')).state()).toEqual(state);
  expect(await unwrap(await engine.start(naivasha, { id: 'c1', traveler: 'ada' })).state()).toEqual(state);
  expect(await engine.open(other, 'c1')).toMatchObject({ refusal: { code: 'not-found' } });
  const refusal = { refusal: { code: 'invalid-request' } };
  expect(await engine.start(other, { id: 'c1' })).toMatchObject(refusal);
  expect(await engine.start(naivasha, { id: 'c1', traveler: 'bo' })).toMatchObject(refusal);
  expect(await engine.start(naivasha, { traveler: '' })).toMatchObject(refusal);
});

test('a field’s history says who wrote each value, and when it was held', async () => {
  const { forms, send } = await start();
  unwrap(await send('There are three of us'));
  unwrap(await forms.answer({ 'trip.partySize': 4 }));
  unwrap(await forms.undo('trip.partySize'));
  unwrap(await forms.retract('trip.partySize'));
  expect(unwrap(await forms.history('trip.partySize'))).toMatchObject([
    { status: 'filled', value: 3, source: { quote: expect.stringContaining('three') } },
    { status: 'filled', value: 4, actor: { kind: 'host' } },
    { status: 'filled', value: 3, reversal: 'undo' },
    { status: 'empty', value: undefined },
  ]);

  unwrap(await forms.answer({ 'arrival.needsTransfer': true, 'arrival.flightNumber': 'KQ101' }));
  for (const needed of [false, true]) unwrap(await forms.answer({ 'arrival.needsTransfer': needed }));
  expect(unwrap(await forms.history('arrival.flightNumber'))).toMatchObject(
    ['filled', 'held', 'filled'].map((status) => ({ status, value: 'KQ101' })),
  );
});

test('a field’s history follows it through a rename', async () => {
  const { engine, forms } = await start(party({ guests }));
  unwrap(await forms.answer({ 'a.guests': 4 }));
  engine.conversations.define([party({ people: { ...guests, renamedFrom: 'guests' } })]);
  unwrap(await forms.answer({ 'a.people': 5 }));
  expect(unwrap(await forms.history('a.people')).map(({ value }) => value)).toEqual([4, 5]);
});

test('an item’s history has its decisions, and what answers did to it', async () => {
  const items = { size: { title: 'Size', answers: ['a.guests'] } };
  const { forms, goals } = await start(party({ guests }, { goals: { g: { title: 'G', items } } }));
  expect(unwrap(await goals.history('g.size'))).toEqual([]);
  unwrap(await goals.defer('g.size', { due: '2027-03-10' }));
  unwrap(await goals.reopen('g.size'));
  unwrap(await forms.answer({ 'a.guests': 4 }));
  expect(unwrap(await goals.history('g.size'))).toMatchObject([
    { status: 'deferred', due: '2027-03-10', actor: { kind: 'host' } },
    { status: 'pending', due: undefined },
    { status: 'done' },
  ]);
});

test.each([
  ['host:m-7', 'm-7'],
  ['host:browser:7', 'browser:7'],
  ['m-7', 'm-7'],
  ['browser:7', undefined],
  [undefined, undefined],
])('`facts` is told that the traveler %s has the id %s', async (stored, travelerId) => {
  const starts = [];
  const facts = (given) => {
    starts.push(given);
    return [];
  };
  const { id, traveler } = await start(party({ guests }, { facts }), { traveler: stored });
  expect(starts).toEqual([{ conversationId: id, traveler: stored ?? traveler, travelerId }]);
});
