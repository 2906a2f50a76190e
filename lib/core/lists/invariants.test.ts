import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isEdit } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { begin } from '@/lib/testing/begin';
import { clinic } from '@/lib/testing/clinic';

const RUNS = { seed: 20270303, numRuns: 150 };

const pounds = (amount) => ({ amount, currency: 'GBP' });
const PARTS = {
  'patient.dependants': { name: ['Ann', 'Bob', 'Cy', ''], age: [3, 9, 40, -1], school: ['Hill', 'Dale'] },
  'patient.medicines': { name: ['Aspirin', 'Insulin'], cost: [pounds(0.1), pounds(0.2), pounds(12)] },
};

const id = fc.constantFrom('1', '2', '3', '4', 'new1', 'new1', 'new2');
const type = (name) => fc.constant(name);

const onList = ([list, parts]) => {
  const values = Object.fromEntries(
    Object.entries(parts).map(([key, all]) => [key, fc.constantFrom(...all)]),
  );
  const key = fc.constantFrom(...Object.keys(parts));
  return fc.oneof(
    fc
      .tuple(id, key)
      .chain(([id, key]) =>
        fc.record({ type: type('answer'), field: type(`${list}.${id}.${key}`), value: values[key] }),
      ),
    fc.record({
      type: type('answer'),
      field: type(list),
      value: fc.array(fc.record(values, { requiredKeys: ['name'], noNullPrototype: true }), { maxLength: 3 }),
      mode: fc.constantFrom('set', 'add', 'add', 'remove'),
    }),
    fc
      .tuple(id, fc.option(key))
      .map(([id, key]) => ({ type: 'retract', field: [list, id, key].filter(Boolean).join('.') })),
    fc.record({ type: type('answer'), field: type(`${list}.more`), value: fc.boolean() }),
  );
};

const operation = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...Object.entries(PARTS)).chain(onList) },
  fc.record({
    type: type('answer'),
    field: type('patient.hasDependants'),
    value: fc.constantFrom(true, true, false),
  }),
  fc.record({ type: type('answer'), field: type('patient.spend'), value: type(pounds(50)) }),
  fc.record({ type: fc.constantFrom('undo', 'undo', 'redo') }),
);
const batch = fc.array(operation, { minLength: 1, maxLength: 3 });
const history = fc.array(batch, { maxLength: 15, size: 'max' });

async function after(batches) {
  const visit = await begin(clinic);
  const record = async (operations) =>
    (await visit.conversations.commit(visit.scope, { type: 'record', operations })).value;
  for (const operations of batches) await record(operations);
  return { ...visit, record };
}

/** What a patient sees. */
function seen({ fields, items, approvals, asking, ready }) {
  const given = Object.entries(fields).filter(([, { status }]) => status !== 'empty');
  return {
    fields: Object.fromEntries(
      given.map(([key, { status, value, entries = [] }]) => [key, { status, value, entries }]),
    ),
    cards: approvals
      .filter(({ status }) => status === 'pending')
      .map(({ action, inputs }) => ({ action, inputs }))
      .toSorted((a, b) => a.action.localeCompare(b.action)),
    items: Object.entries(items)
      .filter(([, { status }]) => status !== 'retired')
      .toSorted(),
    asking,
    ready,
  };
}

test('with lists, replaying the log gives the snapshot', () =>
  fc.assert(
    fc.asyncProperty(history, async (batches) => {
      const { store, id } = await after(batches);
      expect(replay(await store.log.read(id))).toEqual((await store.log.load(id)).snapshot.state);
    }),
    RUNS,
  ));

test('an undo takes a change to a list back whole, and a redo restores it', async () => {
  let undone = 0;
  const change = batch.filter((operations) => operations.every(({ type }) => !type.endsWith('do')));
  await fc.assert(
    fc.asyncProperty(history, change, async (batches, operations) => {
      const { record, state } = await after(batches);
      const before = seen(await state());
      if (!(await record(operations)).events.some(isEdit)) return;
      undone++;
      const changed = seen(await state());
      await record([{ type: 'undo' }]);
      expect(seen(await state())).toEqual(before);
      await record([{ type: 'redo' }]);
      expect(seen(await state())).toEqual(changed);
    }),
    RUNS,
  );
  expect(undone).toBeGreaterThan(60);
});

test('a list never outgrows its limit, and what is computed from it is never out of date', async () => {
  let summed = 0;
  await fc.assert(
    fc.asyncProperty(history, async (batches) => {
      const { fields } = await (await after(batches)).state();
      expect(fields['patient.dependants'].entries?.length ?? 0).toBeLessThanOrEqual(3);
      const { status, value: medicines } = fields['patient.medicines'];
      if (status !== 'filled' || medicines.length === 0) return;
      summed++;
      const pence = medicines.reduce((sum, { cost }) => sum + Math.round(cost.amount * 100), 0);
      expect(fields['patient.spend'].value).toEqual(pounds(pence / 100));
    }),
    RUNS,
  );
  expect(summed).toBeGreaterThan(15);
});
