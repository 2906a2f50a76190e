import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { ofType } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { publicState } from '@/lib/core/views/public-state';
import { createEngine } from '@/lib/engine/engine';
import { runCheckpointsOnly } from '@/lib/engine/workflow-code';
import { begin } from '@/lib/testing/begin';
import releasedClaim from '@/lib/testing/released/property-claim/workflow';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';
import { rehearse } from './rehearsal';

const listOf = (shape, more = {}) => ({ schema: z.array(z.object(shape)), label: 'Pets', ...more });
const [name, age] = [z.string(), z.int().optional()];
const runs = (...ids) => ({
  schema: z.string(),
  label: 'Run',
  catalogue: { options: ids.map((id) => ({ id, label: id })) },
});
const FIELDS = {
  pets: listOf({ name, age }),
  nights: { schema: z.int(), label: 'Nights' },
  meals: { schema: z.int(), label: 'Meals', compute: ({ a }) => a.nights && a.nights * 2 },
  run: runs('small', 'large'),
  notes: { schema: z.string().optional(), label: 'Notes' },
};
const kennel = (changed = {}, list = 'pets') =>
  defineWorkflow({
    id: 'w',
    version: 1,
    title: 'W',
    noun: 'stay',
    forms: {
      a: {
        title: 'A',
        fields: Object.fromEntries(Object.entries({ ...FIELDS, ...changed }).filter(([, field]) => field)),
      },
    },
    goals: { g: { title: 'G', items: { jabs: { title: 'Jabs', verifiedBy: 'jabs' } } } },
    actions: {
      askVet: {
        title: 'Jabs',
        recipient: 'the vet',
        each: `a.${list}`,
        inputs: [`a.${list}.name`],
        tag: 'vet',
        completes: 'g.jabs',
      },
    },
  });

/** Rehearses an edit on a stay whose first request has been sent, and then ships it. */
async function edit(edited) {
  const store = await temporaryStore();
  const stay = await begin(kennel(), { store });
  await stay.forms.answer({
    'a.pets': [{ name: 'Rex', age: 3 }, { name: 'Bo' }],
    'a.nights': 3,
    'a.run': 'large',
    'a.notes': 'Shy',
  });
  await stay.approvals.decide((await stay.state()).approvals[0].id, true);
  const { findings, summary } = await rehearse(store, edited);
  async function ship(workflow) {
    stay.conversations.define([workflow]);
    await stay.conversations.adopt(stay.id);
    expect(replay(await store.log.read(stay.id))).toEqual((await stay.load()).state);
    return stay.state();
  }
  const found = Object.fromEntries(
    findings.map(({ kind, conversations }) => [kind, conversations[0].details]),
  );
  return { stay, found, summary, ship, state: await ship(edited) };
}

test('an unchanged definition disturbs no list, and no request for an entry', async () => {
  expect((await edit(kennel())).summary).toBe('Nothing changes, and no answer is lost.');
});

test('a renamed list takes along its entries, their history and their requests', async () => {
  const { stay, found, state } = await edit(
    kennel({ pets: undefined, animals: listOf({ name, age }, { renamedFrom: 'pets' }) }, 'animals'),
  );
  expect(found).toEqual({ renamed: ['a.pets → a.animals'] });
  expect(state.fields['a.animals']).toMatchObject({
    value: [{ name: 'Rex', age: 3 }, { name: 'Bo' }],
    entries: ['1', '2'],
  });
  expect([state.flags, state.approvals.map(({ status }) => status)]).toEqual([[], ['granted', 'pending']]);
  await stay.tap({ type: 'undo', field: 'a.animals.1.age' });
  expect((await stay.state()).fields['a.animals'].value).toEqual([{ name: 'Rex' }, { name: 'Bo' }]);
});

test('a removed part is said to be lost, and returns with the part', async () => {
  const { found, ship } = await edit(kennel({ pets: listOf({ name }) }));
  expect(found).toEqual({ lost: ['a.pets.1.age'] });
  expect((await ship(kennel())).fields['a.pets'].value).toEqual([{ name: 'Rex', age: 3 }, { name: 'Bo' }]);
});

test('a part that each entry now needs is asked for', async () => {
  const { found, state } = await edit(kennel({ pets: listOf({ name, age: z.int() }) }));
  expect(found).toMatchObject({ question: ['a.pets'], incomplete: ['a.pets: 1 of 2'] });
  expect(state.asking).toBe('a.pets.2.age');
});

test('an answer gives way to a computed value, and returns when its field is asked again', async () => {
  const { found, ship } = await edit(kennel({ nights: { ...FIELDS.nights, compute: () => 7 } }));
  expect(found).toEqual({ replaced: ['a.nights: 3 → 7'], derived: ['a.meals: 6 → 14'] });
  expect((await ship(kennel())).fields['a.nights'].value).toBe(3);
});

test('a changed compute function is rehearsed with both values', async () => {
  const { summary, found } = await edit(
    kennel({ meals: { ...FIELDS.meals, compute: ({ a }) => a.nights && a.nights * 3 } }),
  );
  expect([summary, found.derived]).toEqual([
    '1 computed value changes, no answer is lost.',
    ['a.meals: 6 → 9'],
  ]);
});

test('a chosen option that leaves the catalogue is asked for again', async () => {
  const { found, state } = await edit(kennel({ run: runs('small') }));
  expect(found.invalid).toEqual([expect.stringMatching(/^a\.run: /)]);
  expect([state.fields['a.run'].value, state.asking]).toEqual(['large', 'a.run']);
});

test('a text answer whose field becomes a list is kept as invalid', async () => {
  const { found, state } = await edit(kennel({ notes: listOf({ name }, { label: 'Notes' }) }));
  expect(found.invalid).toHaveLength(1);
  expect(state.fields['a.notes']).toMatchObject({ status: 'invalid', value: 'Shy' });
});

const DISTURBING = [
  'flag-opened',
  'flag-resolved',
  'approval-requested',
  'approval-withdrawn',
  'news-posted',
  'reply-sent',
];

/** Ships today's workflows, waits for any look-up, and says what each conversation noticed. */
async function upgrade(store, ids) {
  const engine = createEngine({
    store,
    workflows: [naivasha, claim],
    outlets: {},
    deliver: runCheckpointsOnly,
  });
  const upgraded = [];
  for (const id of ids) {
    const before = await engine.conversations.load(id);
    await engine.conversations.adopt(id);
    await engine.idle();
    const events = await store.log.read(id, { after: before.state.version });
    const [{ version, asks }] = ofType(events, 'definition-adopted');
    // A message that the release had yet to answer gets its reply.
    const noticed = events.filter(
      ({ type }) => DISTURBING.includes(type) && !(type === 'reply-sent' && before.state.turns.length > 0),
    );
    upgraded.push({ version, asks, noticed, state: publicState(await engine.conversations.load(id)) });
  }
  await engine.close();
  return upgraded;
}

test('conversations that the release stored take up version 3 with no new flag, card or question', async () => {
  const folder = temporaryFolder();
  copyFileSync('db/fixtures/format-1.db', join(folder, 'test.db'));
  const store = await temporaryStore(folder);
  const ids = [];
  for (const workflow of [naivasha, claim]) {
    expect((await rehearse(store, workflow)).summary).toBe('Nothing changes, and no answer is lost.');
    ids.push(...(await store.desk.list({ workflow: workflow.id })).ids);
  }
  expect(await upgrade(store, ids)).toMatchObject(
    ['trip.arrivalDate', 'arrival.pickupDate', 'loss.policy'].map((asking) => ({
      version: 3,
      asks: [],
      noticed: [],
      state: { asking },
    })),
  );
});

test('a claim that was sent under the released definition keeps its estimate, and hears nothing of the new look-up', async () => {
  const store = await temporaryStore();
  const sent = await begin(releasedClaim, { store, outlets: { agents: true } });
  for (const text of [
    'There was a fire yesterday. My policy is HP1234567.',
    '£900',
    'I’m Dana Whitfield, dana@example.com',
  ]) {
    await sent.say(text);
    await sent.settled();
  }
  await sent.approvals.decide((await sent.state()).approvals[0].id, true);
  await sent.settled();
  const { ready, asking, items, fields } = await sent.state();
  expect(await upgrade(store, [sent.id])).toMatchObject([
    {
      asks: [],
      noticed: [],
      state: {
        ready,
        asking,
        items,
        fields: { 'loss.estimate': fields['loss.estimate'], 'cover.payout': { value: { amount: 650 } } },
      },
    },
  ]);
});
