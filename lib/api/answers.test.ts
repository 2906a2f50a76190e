import { expect, test } from 'vitest';
import { unwrap } from '@/lib/core/base/refusal';
import { publicExhibits } from '@/lib/core/views/public-exhibits';
import { sceneOf } from '@/lib/core/views/scene';
import { runOperations } from '@/lib/engine/run-operation';
import { begin, NOW } from '@/lib/testing/begin';
import { clinic } from '@/lib/testing/clinic';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { answersInput, confirming } from './answers';

test('confirming an entry or a list gives again only its inferred values', async () => {
  const trip = await begin(naivasha);
  await trip.forms.add('trip.guests', [{ name: 'Tom', age: 9 }, { name: 'Ann' }]);
  const { workflow, state } = await trip.load();
  const answers = structuredClone(state.answers);
  for (const address of ['trip.guests.1.age', 'trip.guests.2.name'])
    answers[address].source = { ...answers[address].source, inferred: true };
  const confirmed = (address) =>
    unwrap(confirming({ workflow, state: { ...state, answers } }, address)).map(({ field }) => field);
  expect(['trip.guests', 'trip.guests.1', 'trip.guests.1.name'].map(confirmed)).toEqual([
    ['trip.guests.1.age', 'trip.guests.2.name'],
    ['trip.guests.1.age'],
    [],
  ]);
});

test('a hedged value becomes the answer when it is confirmed, unless it is newer than what the host read', async () => {
  const trip = await begin(naivasha);
  const { version } = await trip.state();
  await trip.say('We’ll probably need a transfer');
  expect(confirming(await trip.load(), 'arrival.needsTransfer', version).refusal.code).toBe('stale');
  const operations = unwrap(confirming(await trip.load(), 'arrival.needsTransfer'));
  await runOperations(trip, { ...trip.scope, actor: { kind: 'host' } }, operations, {});
  expect((await trip.state()).fields['arrival.needsTransfer']).toMatchObject({
    status: 'filled',
    value: true,
  });
});

test('the limit on a value’s size is for each entry', () => {
  const accepts = (value) => answersInput.safeParse({ id: 'a', answers: { 'a.b': value } }).success;
  expect(
    [Array(200).fill({ name: 'x'.repeat(100) }), [{ name: 'x'.repeat(5000) }], 'x'.repeat(5000)].map(accepts),
  ).toEqual([true, false, false]);
});

test('the question is an entry’s value, and then whether there is another', async () => {
  const visit = await begin(clinic);
  await visit.forms.answer({ 'patient.hasDependants': true, 'patient.dependants.new.name': 'Ann' });
  expect((await visit.state()).question).toMatchObject({
    text: 'How old is Ann?',
    fields: ['patient.dependants.1.age'],
  });
  await visit.forms.set('patient.dependants.1.age', 40);
  const { fields, choices } = (await visit.state()).question;
  expect([fields, choices.slice(0, 2).map(({ text }) => text)]).toEqual([
    ['patient.dependants.more'],
    ['Add another', 'That’s all'],
  ]);
});

test('an entry’s value and a computed one have a history', async () => {
  const { forms } = await begin(clinic);
  const pounds = (amount) => ({ amount, currency: 'GBP' });
  await forms.add('patient.medicines', [{ name: 'Salbutamol', cost: pounds(5) }]);
  await forms.set('patient.medicines.1.cost', pounds(6));
  await forms.retract('patient.medicines.1');
  for (const address of ['patient.medicines.1.cost', 'patient.spend'])
    expect(unwrap(await forms.history(address)).map(({ status, value }) => value?.amount ?? status)).toEqual([
      5,
      6,
      'empty',
    ]);
});

test('a reply’s cards are given in full, without what the definition no longer has', async () => {
  const trip = await begin(naivasha);
  const [field, options] = ['stay.property', ['pelicanLodge', 'gone', 'colobusCamp']];
  const exhibits = [
    { field, options },
    { field, options, isComparison: true },
    { field: 'cost.total' },
    { field: 'a.b' },
  ];
  expect(publicExhibits(sceneOf(naivasha, (await trip.load()).state, NOW), exhibits)).toMatchObject([
    { kind: 'options', options: [{ label: 'Pelican Landing Lodge' }, { label: 'Colobus Hollow Camp' }] },
    {
      kind: 'comparison',
      rows: expect.arrayContaining([{ label: 'Sleeps', cells: ['60', '12'], differs: true }]),
    },
    { kind: 'quote', needs: expect.arrayContaining(['property']) },
  ]);
});
