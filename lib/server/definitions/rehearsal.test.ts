import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import { temporaryStore } from '@/lib/testing/temporary';
import { Adoption } from './adoption';
import { rehearse } from './rehearsal';

const size = { schema: z.int(), label: 'Size' };
const cake = { schema: z.boolean(), label: 'Cake' };
const party = (fields = { size, cake }, form = {}) =>
  defineWorkflow({
    id: 'w',
    version: 1,
    title: 'W',
    noun: 'trip',
    forms: { a: { title: 'A', fields, ...form } },
  });

async function stored() {
  const store = await temporaryStore();
  const trips = [];
  for (const answers of [
    { 'a.size': 2, 'a.cake': true },
    { 'a.size': 30, 'a.cake': false },
    { 'a.size': 8 },
  ]) {
    const trip = await begin(party(), { store });
    await trip.forms.answer(answers);
    trips.push(trip);
  }
  return { store, trips };
}

test('a rehearsal counts what an edit does, names the conversations, and saves nothing', async () => {
  const { store, trips } = await stored();
  const before = await store.log.tail();
  const edited = party({
    size: { ...size, schema: z.int().max(10) },
    cake: { ...cake, when: ({ a }) => a.size > 5 },
    theme: { schema: z.string(), label: 'Theme', when: ({ a }) => a.size === 8 },
  });
  const { replayed, summary, findings } = await rehearse(store, edited);
  expect(`${replayed}: ${summary}`).toBe(
    '3 trips: 2 trips gain a question, 2 answers become held, 1 answer becomes invalid, no answer is lost.',
  );
  expect(findings.at(-1).conversations).toMatchObject([
    { id: trips[1].id, details: ['a.size: The size can be at most 10.'] },
  ]);
  expect(await store.log.tail()).toEqual(before);
});

test.each([
  ['no edit', party(), 'Nothing changes, and no answer is lost.'],
  [
    'a rename without renamedFrom',
    party({ count: size, cake }),
    '3 trips gain a question, 3 answers are lost.',
  ],
  [
    'a rename with it',
    party({ count: { ...size, renamedFrom: 'size' }, cake }),
    '3 answers move to a new name, no answer is lost.',
  ],
  [
    'a removal that completes a form',
    party({ size }, { on: { complete() {} } }),
    '1 call goes to a hook or checkpoint, 2 answers are lost.',
  ],
  [
    'a rule that throws',
    party({ size: { ...size, check: (value) => value > 9 && value.x.y }, cake }),
    '1 trip makes the definition throw, no answer is lost.',
  ],
])('%s', async (_, edited, summary) => {
  expect((await rehearse((await stored()).store, edited)).summary).toBe(summary);
});

test('shipping does what the rehearsal said, to the desk’s tables too, and is not done twice', async () => {
  const { store, trips } = await stored();
  const { conversations } = trips[0];
  const edited = party({ size });
  const ready = async () => (await store.desk.list({ status: 'ready' })).total;
  expect(await ready()).toBe(2);
  conversations.define([edited]);
  const adoption = new Adoption(conversations, store.desk, (error) => expect.unreachable(error));
  adoption.begin([{ workflow: edited, digest: 'two' }]);
  await adoption.jobs.idle();
  expect(await ready()).toBe(3);
  expect(await store.desk.adoptedSource('w')).toBe('two');
  expect((await rehearse(store, edited)).findings).toEqual([]);
});

const booking = (actions) =>
  defineWorkflow({
    id: 'w',
    version: 1,
    title: 'W',
    forms: { a: { title: 'A', fields: { size } } },
    goals: { g: { title: 'G', items: { booked: { title: 'Booked', verifiedBy: 'booked' } } } },
    actions,
  });
const hall = { title: 'Hall', recipient: 'the hall', inputs: ['a.size'], tag: 'hall', completes: 'g.booked' };

async function flagged() {
  const trip = await begin(booking({ book: hall }), { store: await temporaryStore() });
  await trip.forms.answer({ 'a.size': 2 });
  await trip.approvals.decide((await trip.state()).approvals[0].id, true);
  await trip.forms.answer({ 'a.size': 3 });
  return trip;
}

test('a renamed action keeps its request and its open flag, and so does one that is renamed back', async () => {
  const trip = await flagged();
  for (const action of ['reserve', 'book']) {
    const edited = booking({ [action]: hall });
    expect((await rehearse(trip.store, edited)).summary).toBe(
      '1 request follows its renamed action, no answer is lost.',
    );
    trip.conversations.define([edited]);
    await trip.conversations.adopt(trip.id);
    expect(await trip.state()).toMatchObject({
      flags: [{ status: 'open' }],
      approvals: [{ action, status: 'granted' }],
    });
  }
});

test('a rehearsal tells of a flag that closes and a request that loses its action', async () => {
  const edited = booking({ reserve: { ...hall, tag: 'venue' } });
  expect((await rehearse((await flagged()).store, edited)).summary).toBe(
    '1 review flag closes unsettled, 1 sent request is left without its action, 1 permission card is raised, no answer is lost.',
  );
});
