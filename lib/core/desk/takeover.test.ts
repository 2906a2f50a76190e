import { expect, test, vi } from 'vitest';
import { releaseClaims } from '@/lib/desk/queue';
import { begin } from '@/lib/testing/begin';
import { ASHA, atDesk, BEN, tasksIn } from '@/lib/testing/desk';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { temporaryStore } from '@/lib/testing/temporary';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';

const repliesOf = async ({ store, id }) =>
  (await store.log.read(id, { types: ['reply-sent'] })).map(({ author, text }) => [author, text]);

test('a request for a person is urgent, and taking over answers it', async () => {
  const trip = await begin(naivasha);
  await trip.say('Can I talk to a person?');
  expect(await tasksIn(trip)).toMatchObject([{ kind: 'person', urgency: 'urgent' }]);
  await atDesk(trip, ASHA)({ type: 'say', text: 'Hello, Asha here.' });
  expect(await tasksIn(trip)).toMatchObject([
    { key: 'takeover', urgency: 'waiting', claimedBy: { name: 'Asha' } },
  ]);
});

test('after a takeover the agent reads and says nothing, and a message makes the task urgent again', async () => {
  const trip = await begin(naivasha);
  const asha = atDesk(trip, ASHA);
  await asha({ type: 'say', text: 'Hello, Asha here.' });
  await asha({ type: 'snooze-task', task: 'takeover', hours: 24 });
  await trip.concierge.send(trip.scope, { id: 'm1', text: 'three of us' });
  await trip.tap({ type: 'answer', field: 'trip.arrivalDate', text: '12 March' });
  await trip.lastReply();
  expect(await repliesOf(trip)).toEqual([['Asha', 'Hello, Asha here.']]);
  expect((await trip.state()).fields['trip.partySize'].value).toBeUndefined();
  expect((await trip.state()).fields['trip.arrivalDate'].value).toBe('2027-03-12');
  const [{ urgency, snoozedUntil }] = await tasksIn(trip);
  expect([urgency, snoozedUntil]).toEqual(['urgent', undefined]);
});

test('a takeover cuts off the turn in flight and the ones behind it', async () => {
  const hosted = scriptedModel([{ stalls: 'Well, ' }, 'Never said.']);
  const trip = await begin(naivasha, { hosted });
  await trip.concierge.send(trip.scope, { id: 'm1', text: 'three of us' });
  await vi.waitFor(() => expect(trip.concierge.live.textOf(trip.id, 'm1')).toBe('Well, '));
  await trip.concierge.send(trip.scope, { id: 'm2', text: 'hello?' });
  const turn = { messageId: 'm1', claim: (await trip.load()).state.turns[0].claim.id };

  await atDesk(trip, ASHA)({ type: 'take-over' });
  await vi.waitFor(() => expect(hosted.doStreamCalls[0].abortSignal.aborted).toBe(true));
  const late = await trip.conversations.commit(
    { ...trip.scope, actor: { kind: 'model' } },
    {
      type: 'record',
      turn,
      operations: [{ type: 'answer', field: 'trip.partySize', value: 3, quote: 'three of us' }],
    },
  );
  expect(late.refusal.code).toBe('turn-over');
  expect((await trip.concierge.replyTo(trip.id, 'm2')).value.result.outcome).toBe('handed-over');
  await trip.concierge.close();
  expect([await repliesOf(trip), hosted.doStreamCalls.length, trip.faults]).toEqual([[], 1, []]);
});

test('after hand-back the agent goes on from the corrected state', async () => {
  const trip = await begin(naivasha);
  const asha = atDesk(trip, ASHA);
  await trip.say('Arriving 12 March');
  await asha({ type: 'take-over' });
  await asha({ type: 'answer', field: 'trip.departureDate', value: '2027-03-14' });
  await asha({ type: 'hand-back' });
  expect(await trip.lastReply()).toMatch(/How many/);
  expect((await trip.say('4')).fields).toMatchObject({
    'trip.partySize': { value: 4 },
    'trip.departureDate': { source: { actor: { kind: 'operator', id: 'asha' }, channel: 'desk' } },
  });
  expect(await tasksIn(trip)).toEqual([]);
});

test('of two operators who take over at once, the second is told who did', async () => {
  const trip = await begin(naivasha);
  const refusals = await Promise.all(
    [ASHA, BEN].map((member) => atDesk(trip, member)({ type: 'take-over' })),
  );
  expect(refusals).toMatchObject([undefined, { code: 'stale', message: 'Asha has taken over already.' }]);
});

test('a supplier’s answer waits out a takeover, and is then told once', async () => {
  const trip = await withTransfer('requested');
  await atDesk(trip, ASHA)({ type: 'take-over' });
  await trip.host.inbox.resolve({ inboxId: trip.inboxId, outcome: 'success', response: 'Ref TX-9' });
  expect((await trip.lastReply()) ?? '').not.toContain('TX-9');
  await atDesk(trip, ASHA)({ type: 'hand-back' });
  await trip.lastReply();
  expect((await repliesOf(trip)).filter(([, text]) => text.includes('TX-9'))).toHaveLength(1);
});

test('asking the traveler about a flag takes over until that flag is resolved', async () => {
  const trip = await withTransfer('confirmed');
  const asha = atDesk(trip, ASHA);
  await trip.forms.answer({ 'trip.partySize': 5 });
  const [{ id: flagId }] = await trip.openFlags();
  await asha({ type: 'say', text: 'Is one of the five a baby?', flagId });
  expect((await trip.state()).takenOver).toBe(true);
  await asha({ type: 'resolve-flag', flagId, resolution: 'accept', reason: 'A larger van' });
  expect((await trip.state()).takenOver).toBe(false);
  expect(await trip.lastReply()).toContain('has been updated: party size 5 people');
});

test.each([
  [['Yes, one is'], false],
  [['Yes. Do you have a cot?'], true],
  [['Yes', 'And we need a cot'], true],
])('after the replies %j, resolving the flag leaves the takeover standing: %s', async (texts, stands) => {
  const trip = await withTransfer('confirmed');
  await trip.forms.answer({ 'trip.partySize': 5 });
  const [{ id: flagId }] = await trip.openFlags();
  await atDesk(trip, ASHA)({ type: 'say', text: 'Is one of the five a baby?', flagId });
  for (const [index, text] of texts.entries())
    await trip.concierge.send(trip.scope, { id: `r${index}`, text });
  await atDesk(trip, ASHA)({ type: 'resolve-flag', flagId, resolution: 'accept', reason: 'A van' });
  expect((await trip.state()).takenOver).toBe(stands);
});

test('a takeover passes to the colleague who takes its task', async () => {
  const trip = await begin(naivasha);
  await atDesk(trip, ASHA)({ type: 'take-over' });
  await atDesk(trip, BEN)({ type: 'claim-task', task: 'takeover', from: ASHA.id });
  expect((await trip.load()).state.takeover.by.name).toBe('Ben');
});

test.each([
  { type: 'take-over' },
  { type: 'say', text: 'Hi' },
  { type: 'add-note', text: 'Hi' },
  { type: 'end-conversation', as: 'closed' },
])('a traveler can’t send $type', async (operation) => {
  const { desk } = await begin(naivasha);
  expect((await desk(operation)).value.refusals).toMatchObject([{ code: 'policy' }]);
});

test('of two replies at once one goes out, and the other operator is told', async () => {
  const trip = await begin(naivasha);
  const refusals = await Promise.all(
    [ASHA, BEN].map((member) => atDesk(trip, member)({ type: 'say', text: 'Hello' })),
  );
  expect(refusals).toMatchObject([undefined, { message: 'Asha has taken over, so this was not sent.' }]);
  expect(await repliesOf(trip)).toEqual([['Asha', 'Hello']]);
});

test('a colleague’s takeover is handed back only by someone who names them', async () => {
  const trip = await begin(naivasha);
  const ben = atDesk(trip, BEN);
  await atDesk(trip, ASHA)({ type: 'take-over' });
  expect([(await ben({ type: 'hand-back' })).code, (await trip.state()).takenOver]).toEqual(['stale', true]);
  await ben({ type: 'hand-back', from: ASHA.id });
  expect((await trip.state()).takenOver).toBe(false);
  expect((await atDesk(trip, ASHA)({ type: 'hand-back' })).code).toBe('stale');
});

test('at hand-back the agent answers what nobody has, and staff’s later edits stand', async () => {
  const trip = await begin(naivasha);
  const asha = atDesk(trip, ASHA);
  await asha({ type: 'take-over' });
  await trip.say('We prefer a camp');
  await asha({ type: 'say', text: 'I’ll look into that.' });
  await trip.say('We arrive on 12 March', 'date');
  await trip.say('There are three of us');
  await asha({ type: 'answer', field: 'trip.partySize', value: 4 });
  await asha({ type: 'hand-back' });
  await trip.settled();
  const { fields } = await trip.state();
  expect(['stay.kind', 'trip.arrivalDate', 'trip.partySize'].map((field) => fields[field].value)).toEqual([
    undefined,
    '2027-03-12',
    4,
  ]);
  expect((await trip.concierge.replyTo(trip.id, 'date')).value.reply.text).toContain('12 Mar');
});

test('the chats of an operator who is removed go back to the agent, and whoever was waiting to the queue', async () => {
  const trip = await begin(naivasha, { store: await temporaryStore() });
  await atDesk(trip, BEN)({ type: 'say', text: 'Ben here.' });
  await trip.say('There are three of us');
  await releaseClaims({ ...trip, member: ASHA }, BEN.id);
  await trip.settled();
  expect(await trip.state()).toMatchObject({ takenOver: false, fields: { 'trip.partySize': { value: 3 } } });
  expect(await tasksIn(trip)).toMatchObject([{ kind: 'person', urgency: 'urgent' }]);
});

test('settling a doubt about a date says that the supplier still has the old one', async () => {
  const trip = await withTransfer('confirmed');
  await trip.forms.answer({ 'trip.arrivalDate': '2027-03-13' });
  const [{ id: flagId }] = await trip.openFlags();
  await atDesk(trip, ASHA)({ type: 'resolve-flag', flagId, resolution: 'accept', reason: 'Rang them' });
  expect(await trip.lastReply()).toContain('Sat 13 Mar. The transfer company still has Fri 12 Mar');
});
