import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

const valuesOf = ({ fields }) =>
  Object.fromEntries(
    Object.entries(fields)
      .filter(([, f]) => f.status === 'filled')
      .map(([key, f]) => [key, f.value]),
  );

test('write 2, write 3, undo, write 4, undo gives 2, and only the 4 can be redone', async () => {
  const { forms, state } = await begin(naivasha);
  await forms.answer({ 'trip.partySize': 2 });
  await forms.answer({ 'trip.partySize': 3 });
  await forms.undo();
  await forms.answer({ 'trip.partySize': 4 });
  await forms.undo();
  expect(valuesOf(await state())).toEqual({ 'trip.partySize': 2 });
  await forms.redo();
  expect((await forms.redo()).value.refusals).toMatchObject([{ message: 'There is nothing to redo.' }]);
  expect(valuesOf(await state())).toEqual({ 'trip.partySize': 4 });
});

test('undo covers all that one message changed, or one field of it', async () => {
  const { say, forms, state } = await begin(naivasha);
  await say('Three of us, arriving 12 March. We might need a transfer. We already have somewhere to stay.');
  await forms.undo('trip.partySize');
  expect(valuesOf(await state())).toEqual({ 'trip.arrivalDate': '2027-03-12' });
  await forms.undo();
  const after = await state();
  expect([valuesOf(after), after.facts, after.items['stay.property'].status]).toEqual([{}, [], 'pending']);
});

test('an undone correction brings back the earlier answer with its own quote', async () => {
  const { say } = await begin(naivasha);
  await say('two of us', 'first');
  await say('make that 3 people');
  const { fields } = await say('undo');
  expect(fields['trip.partySize']).toMatchObject({
    value: 2,
    source: { messageId: 'first', quote: 'two of us' },
  });
});

test('undoing the answer that completed a deferred item defers it again', async () => {
  const { forms, goals, state } = await begin(naivasha);
  await goals.defer('trip.party');
  await forms.answer({ 'trip.partySize': 2 });
  await forms.undo('trip.partySize');
  expect((await state()).items['trip.party'].status).toBe('deferred');
});

test('undo leaves alone someone else’s later edit and a verified fact', async () => {
  const { forms, as, state } = await begin(naivasha);
  const operator = as({ kind: 'operator', id: 'desk' });
  await forms.answer({ 'trip.partySize': 2 });
  await operator.forms.answer({ 'trip.partySize': 6 });
  await operator.facts.record({ key: 'transferConfirmation', text: 'Confirmed', status: 'verified' });
  expect((await forms.undo()).value.refusals).toMatchObject([{ code: 'stale' }]);
  expect(valuesOf(await state())).toEqual({ 'trip.partySize': 6 });
  await operator.forms.undo();
  expect((await state()).facts).toMatchObject([{ status: 'verified' }]);
});
