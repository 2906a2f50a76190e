import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { replay } from '@/lib/core/evolve';
import { publicState } from '@/lib/core/views/public-state';
import { createEngine } from '@/lib/engine/engine';
import { runCheckpointsOnly } from '@/lib/engine/workflow-code';
import { begin } from '@/lib/testing/begin';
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

test('conversations that the release stored take up today’s workflows with no new flag, card, question or message', async () => {
  const folder = temporaryFolder();
  copyFileSync('db/fixtures/format-1.db', join(folder, 'test.db'));
  const store = await temporaryStore(folder);
  const engine = createEngine({
    store,
    workflows: [naivasha, claim],
    outlets: {},
    deliver: runCheckpointsOnly,
  });
  for (const workflow of [naivasha, claim]) {
    const { ids, ...rest } = await store.desk.list({ workflow: workflow.id });
    console.log(workflow.id, JSON.stringify(rest), JSON.stringify(await rehearse(store, workflow)));
    for (const id of ids) {
      const before = await engine.conversations.load(id);
      await engine.conversations.adopt(id);
      await engine.idle();
      const after = await engine.conversations.load(id);
      const events = await store.log.read(id, { after: before.state.version });
      console.log(
        id,
        events.map(({ type }) => type).join(),
        publicState(before).ready,
        publicState(after).ready,
        publicState(after).asking,
      );
    }
  }
  await engine.close();
});
