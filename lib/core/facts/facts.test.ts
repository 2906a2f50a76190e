import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

test('a hedge is a tentative fact, and displaces no firm answer', async () => {
  const { say } = await begin(naivasha);
  await say('three of us');
  const { fields, facts } = await say('we might be 5 people');
  expect(fields['trip.partySize'].value).toBe(3);
  expect(facts).toMatchObject([
    { key: 'partySize', value: 5, status: 'tentative', source: { quote: '5 people' } },
  ]);
});

test('a hedge is confirmed when its turn comes, and the yes cites the proposal', async () => {
  const { say } = await begin(naivasha);
  expect((await say('probably arriving 20 March', 'hedge')).reply).toContain('Shall I put down Sat 20 Mar');
  const { fields, facts } = await say('yes', 'yes');
  expect(fields['trip.arrivalDate']).toMatchObject({
    value: '2027-03-20',
    source: { messageId: 'yes', quote: 'yes', proposalId: 'reply:hedge' },
  });
  expect(facts).toMatchObject([{ key: 'arrivalDate', status: 'stated' }]);
});

test('information for a form that has not started is kept as a fact', async () => {
  const { say } = await begin(naivasha);
  const { fields, facts } = await say('My name is Grace Mutheu');
  expect(fields).not.toHaveProperty(['guest.name']);
  expect(facts).toMatchObject([{ key: 'name', value: 'Grace Mutheu', status: 'stated' }]);
});

test('a correction appends a revision to the same fact', async () => {
  const { facts, state, store, id } = await begin(naivasha);
  await facts.record({ key: 'occasion', text: 'A birthday' });
  await facts.record({ key: 'occasion', text: 'An anniversary' });
  const revisions = await store.log.read(id, { types: ['fact-recorded'] });
  expect(revisions.map(({ text }) => text)).toEqual(['A birthday', 'An anniversary']);
  expect((await state()).facts).toMatchObject([{ id: revisions[0].factId, text: 'An anniversary' }]);
});

test('a repeated operation id is a no-op', async () => {
  const { facts, state } = await begin(naivasha);
  await facts.record({ text: 'Arrives by boat' }, { id: 'once' });
  const before = await state();
  await facts.record({ text: 'Arrives by balloon' }, { id: 'once' });
  expect(await state()).toEqual(before);
});

test('a traveler can neither change nor retract a verified fact', async () => {
  const { facts, as, state } = await begin(naivasha);
  await as({ kind: 'host' }).facts.record({ key: 'deposit', text: 'Paid', status: 'verified' });
  await facts.record({ key: 'deposit', text: 'Paid twice' });
  await facts.retract('key:deposit');
  expect((await state()).facts).toMatchObject([{ text: 'Paid', status: 'verified' }]);
});

test('repeating the words of a verified note does not weaken it', async () => {
  const { as, facts, state } = await begin(naivasha);
  await as({ kind: 'host' }).facts.record({ text: 'Deposit paid', status: 'verified' });
  await facts.record({ text: 'Deposit paid' });
  expect((await state()).facts).toMatchObject([{ status: 'verified', revision: 1 }]);
});
