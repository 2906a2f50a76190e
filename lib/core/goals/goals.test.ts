import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import { handover } from '@/lib/testing/workflows';
import naivasha from '@/lib/workflows/naivasha/workflow';

const refusalsOf = async (outcome) => (await outcome).value.refusals;
const program = (...keys) => [
  { key: 'flat', title: 'The flat', items: keys.map((key) => ({ key, title: key })) },
];

test('a later goal may complete first', async () => {
  const { forms, state } = await begin(naivasha);
  await forms.answer({ 'arrival.needsTransfer': false });
  expect((await state()).goals).toMatchObject({
    trip: { status: 'active' },
    stay: { status: 'pending' },
    arrival: { status: 'complete' },
  });
});

test('an item records the answer that satisfies it, and reopens when that is retracted', async () => {
  const { forms, load } = await begin(naivasha);
  const { state } = (await forms.answer({ 'trip.partySize': 2 })).value;
  const { sequence } = state.answers['trip.partySize'];
  expect(state.items['trip.party']).toMatchObject({
    status: 'done',
    links: [{ field: 'trip.partySize', sequence }],
  });
  await forms.retract('trip.partySize');
  expect((await load()).state.items['trip.party']).toMatchObject({ status: 'pending', links: [] });
});

test('a deferred item completes its goal, stays a follow-up and blocks ready', async () => {
  const { goals, state } = await begin(handover);
  await goals.defer('flat.meters', { due: '2027-03-20' });
  await goals.decline('flat.cleaning');
  await goals.complete('flat.keys');
  expect(await state()).toMatchObject({
    goals: { flat: { status: 'complete' } },
    followUps: [{ item: 'flat.meters', due: '2027-03-20' }],
    ready: false,
  });
  await goals.complete('flat.meters');
  expect(await state()).toMatchObject({ followUps: [], ready: true });
});

test('the workflow gives a follow-up its due date', async () => {
  const { forms, goals, state } = await begin(naivasha);
  await goals.defer('arrival.flight');
  await forms.answer({ 'trip.arrivalDate': '2027-03-12' });
  expect((await state()).followUps).toMatchObject([{ item: 'arrival.flight', due: '2027-03-11' }]);
});

test.each(['defer', 'decline'])('an answer that arrives after a %s completes the item', async (decide) => {
  const { forms, goals, state } = await begin(naivasha);
  await goals[decide]('trip.party');
  await forms.answer({ 'trip.partySize': 2 });
  expect((await state()).items['trip.party'].status).toBe('done');
});

test.each(['complete', 'defer', 'decline'])('an item can be reopened after a %s', async (decide) => {
  const { goals, state } = await begin(handover);
  await goals[decide]('flat.meters');
  expect((await state()).items['flat.meters'].status).not.toBe('pending');
  await goals.reopen('flat.meters');
  expect((await state()).items['flat.meters'].status).toBe('pending');
});

test.each(['defer', 'decline'])('an obligation refuses a %s, with its reason', async (decide) => {
  const { goals, state } = await begin(naivasha);
  expect(await refusalsOf(goals[decide]('guest.contact'))).toMatchObject([
    { code: 'policy', message: expect.stringContaining('name and an email') },
  ]);
  expect((await state()).items['guest.contact'].status).toBe('pending');
});

test('only verified evidence completes an item that asks for it', async () => {
  const { goals, facts, as, state } = await begin(naivasha);
  const confirmation = { key: 'transferConfirmation', text: 'The driver confirmed' };
  expect(await refusalsOf(goals.complete('arrival.booking'))).toMatchObject([{ code: 'policy' }]);
  expect(await refusalsOf(facts.record({ ...confirmation, status: 'verified' }))).toMatchObject([
    { code: 'policy' },
  ]);
  await facts.record(confirmation);
  expect((await state()).items['arrival.booking'].status).toBe('pending');
  await as({ kind: 'host' }).facts.record({ ...confirmation, status: 'verified' });
  expect((await state()).items['arrival.booking'].status).toBe('done');
});

test('a policy sees a change that an answer would cause, and may refuse it', async () => {
  const locked = defineWorkflow({
    id: 'locked',
    version: 1,
    title: 'Locked',
    forms: { terms: { title: 'Terms', fields: { agreed: { schema: z.boolean(), label: 'Terms' } } } },
    goals: {
      terms: {
        title: 'Terms',
        items: { agreed: { title: 'Terms', optIn: 'terms.agreed' } },
        policy: ({ from, actor }) =>
          from === 'done' && actor.kind !== 'operator' ? 'That is signed.' : undefined,
      },
    },
  });
  const { forms, as, state } = await begin(locked);
  await forms.answer({ 'terms.agreed': true });
  for (const attempt of [
    forms.answer({ 'terms.agreed': false }),
    forms.retract('terms.agreed'),
    forms.undo(),
  ]) {
    expect(await refusalsOf(attempt)).toMatchObject([{ code: 'policy', message: 'That is signed.' }]);
  }
  await as({ kind: 'operator' }).forms.answer({ 'terms.agreed': false });
  expect((await state()).items['terms.agreed'].status).toBe('declined');
});

test('a revision needs the expected version and a reason', async () => {
  const { goals } = await begin(handover);
  const goalsAfter = program('keys');
  expect(
    await refusalsOf(goals.revise({ expectedVersion: 2, reason: 'Less', goals: goalsAfter })),
  ).toMatchObject([{ code: 'stale' }]);
  expect(
    await refusalsOf(goals.revise({ expectedVersion: 1, reason: ' ', goals: goalsAfter })),
  ).toMatchObject([{ code: 'invalid-value' }]);
});

test('surviving keys keep their progress, a restored key gets it back, and history shows each turn', async () => {
  const { goals, state, store, id } = await begin(handover);
  await goals.complete('flat.meters');
  await goals.complete('flat.keys');
  await goals.defer('flat.cleaning');
  await goals.revise({ expectedVersion: 1, reason: 'Subletting', goals: program('keys', 'contract') });
  expect(await state()).toMatchObject({
    items: {
      'flat.keys': { status: 'done' },
      'flat.meters': { status: 'retired' },
      'flat.contract': { status: 'pending' },
    },
    followUps: [{ item: 'flat.cleaning' }],
  });
  await goals.revise({ expectedVersion: 2, reason: 'Leaving after all', goals: program('keys', 'meters') });
  expect((await state()).items['flat.meters'].status).toBe('done');
  const revisions = await store.log.read(id, { types: ['program-revised'] });
  expect(revisions.slice(1).map(({ reason }) => reason)).toEqual(['Subletting', 'Leaving after all']);
});

test('a traveler can’t revise an obligation away', async () => {
  const { goals } = await begin(handover);
  const revision = goals.revise({ expectedVersion: 1, reason: 'No keys', goals: program('meters') });
  expect(await refusalsOf(revision)).toMatchObject([{ code: 'policy' }]);
});
