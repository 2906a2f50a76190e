import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { ASHA, atDesk, BEN, tasksIn } from '@/lib/testing/desk';
import { withTransfer } from '@/lib/testing/transfer';
import { conversationView } from '@/lib/traveler/views';
import naivasha from '@/lib/workflows/naivasha/workflow';

/** A confirmed transfer for two, whose party has grown to five. */
async function flagged() {
  const trip = await withTransfer('confirmed');
  await trip.forms.answer({ 'trip.partySize': 5 });
  const [{ id: flagId }] = await trip.openFlags();
  const resolve = (member, decision) =>
    atDesk(trip, member)({ type: 'resolve-flag', flagId, reason: 'Rang them', ...decision });
  return { ...trip, flagId, resolve };
}

test('of two operators who resolve a flag at once, the second learns who won and changes nothing', async () => {
  const { resolve, state } = await flagged();
  const refusals = await Promise.all([
    resolve(ASHA, { resolution: 'accept' }),
    resolve(BEN, { resolution: 'accept', values: { 'trip.partySize': 9 } }),
  ]);
  expect(refusals).toMatchObject([
    undefined,
    { code: 'stale', message: 'This was settled already. Asha accepted the change: “Rang them”' },
  ]);
  expect((await state()).fields['trip.partySize'].value).toBe(5);
});

test('a flag can be settled with a third value, which is what the supplier then has', async () => {
  const { resolve, state, openFlags, lastReply } = await flagged();
  expect(await resolve(ASHA, { resolution: 'accept', values: { 'trip.partySize': 4 } })).toBeUndefined();
  expect(await state()).toMatchObject({
    fields: { 'trip.partySize': { value: 4 } },
    approvals: [{ inputs: { 'trip.partySize': 4 } }],
  });
  expect(await openFlags()).toEqual([]);
  expect(await lastReply()).toContain('party size 4 people');
});

test.each([
  [{ values: { 'trip.partySize': 0 } }, 'invalid-value'],
  [{ values: { 'trip.arrivalDate': '2027-04-01' } }, 'unknown-target'],
  [{ reason: ' ' }, 'invalid-value'],
])('a bad decision leaves the flag open (%j)', async (decision, code) => {
  const { resolve, state } = await flagged();
  const before = await state();
  expect(await resolve(ASHA, { resolution: 'accept', ...decision })).toMatchObject({ code });
  expect(await state()).toEqual(before);
});

test('a booking that can’t be amended is cancelled, and a new one needs the traveler’s permission', async () => {
  const { resolve, state, openFlags, lastReply } = await flagged();
  await resolve(ASHA, { resolution: 'cancel' });
  const { items, approvals, inbox } = await state();
  expect(items['arrival.booking'].status).toBe('pending');
  expect(approvals.at(-1)).toMatchObject({ status: 'pending', inputs: { 'trip.partySize': 5 } });
  expect([inbox.length, await openFlags()]).toEqual([1, []]);
  expect(await lastReply()).toContain('couldn’t be changed, so it is cancelled');
});

test('a value in doubt is no booking, and can’t be cancelled', async () => {
  const trip = await withTransfer('asked');
  await trip.forms.answer({ 'trip.arrivalDate': '2027-03-13' });
  const [{ id: flagId }] = await trip.openFlags();
  expect(
    await atDesk(trip, ASHA)({ type: 'resolve-flag', flagId, resolution: 'cancel', reason: 'No' }),
  ).toMatchObject({ code: 'invalid-value' });
});

test('a confirmation at the desk is verified evidence under the operator’s name', async () => {
  const trip = await withTransfer('requested');
  const answer = { type: 'resolve-request', inboxId: trip.inboxId, response: 'Ref TX-2' };
  await atDesk(trip, ASHA)({ ...answer, outcome: 'success' });
  expect((await atDesk(trip, BEN)({ ...answer, outcome: 'failure' })).message).toContain('Asha did that');
  const { items, facts } = await trip.state();
  expect(items['arrival.booking'].status).toBe('done');
  expect(facts.at(-1)).toMatchObject({ status: 'verified', source: { actor: { name: 'Asha' } } });
});

test('a claimed task is taken from a colleague only knowingly', async () => {
  const trip = await flagged();
  const claim = { type: 'claim-task', task: trip.flagId };
  await atDesk(trip, ASHA)(claim);
  expect((await atDesk(trip, BEN)(claim)).message).toBe('Asha has claimed this.');
  await atDesk(trip, BEN)({ ...claim, from: ASHA.id });
  expect(await tasksIn(trip)).toMatchObject([{ claimedBy: { id: BEN.id } }]);
});

test('a closed trip has no tasks and takes no writes from the traveler, until staff reopen it', async () => {
  const trip = await flagged();
  await atDesk(trip, ASHA)({ type: 'end-conversation', as: 'closed' });
  expect(await tasksIn(trip)).toEqual([]);
  expect((await trip.concierge.send(trip.scope, { id: 'm1', text: 'hello' })).refusal.code).toBe('ended');
  expect((await trip.forms.answer({ 'trip.partySize': 1 })).value.refusals).toMatchObject([
    { code: 'ended' },
  ]);
  expect((await trip.desk({ type: 'reopen-conversation' })).value.refusals).toMatchObject([
    { code: 'policy' },
  ]);
  await atDesk(trip, BEN)({ type: 'reopen-conversation' });
  expect(await tasksIn(trip)).toMatchObject([{ key: trip.flagId }]);
});

test('a traveler who cancels leaves only the task of telling the supplier, and may change their mind', async () => {
  const trip = await withTransfer('confirmed');
  await trip.say('Can I talk to a person?');
  await trip.desk({ type: 'end-conversation', as: 'cancelled' });
  expect(await trip.openFlags()).toMatchObject([{ cause: 'unwanted' }]);
  expect(await tasksIn(trip)).toMatchObject([{ kind: 'flag' }]);
  await trip.desk({ type: 'reopen-conversation' });
  expect(await tasksIn(trip)).toMatchObject([{ kind: 'person' }]);
});

test('notes and reasons reach neither the traveler’s page nor the model', async () => {
  const trip = await flagged();
  await atDesk(trip, ASHA)({ type: 'add-note', text: 'Slow payer' });
  await trip.resolve(ASHA, { resolution: 'keep', reason: 'Slow payer' });
  await trip.say('what do you have so far?');
  const view = await conversationView(trip.conversations, await trip.load());
  expect(JSON.stringify(view)).toContain('stays as it was');
  expect(JSON.stringify([view, await trip.store.traces.list(trip.id, 100)])).not.toContain('Slow payer');
});

test('a reminder reaches the traveler, and snoozes the follow-up for a day', async () => {
  const trip = await begin(naivasha);
  await trip.forms.answer({ 'trip.arrivalDate': '2027-03-12', 'arrival.needsTransfer': true });
  await trip.goals.defer('arrival.flight');
  await atDesk(trip, ASHA)({ type: 'remind', item: 'arrival.flight' });
  expect(await trip.lastReply()).toContain('we still need “Flight details”, by Thu 11 Mar');
  expect(await tasksIn(trip)).toMatchObject([
    { kind: 'follow-up', snoozedUntil: '2027-03-04T09:00:00.000Z' },
  ]);
  expect(await atDesk(trip, BEN)({ type: 'remind', item: 'arrival.flight' })).toMatchObject({
    code: 'stale',
  });
});

test('once a trip is closed, the traveler is no longer told that someone is checking', async () => {
  const trip = await flagged();
  await atDesk(trip, ASHA)({ type: 'end-conversation', as: 'closed' });
  const { reviews } = await conversationView(trip.conversations, await trip.load());
  expect(reviews).toMatchObject([{ isKept: true, text: expect.stringContaining('stays as it was') }]);
});
