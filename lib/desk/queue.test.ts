import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { ASHA, atDesk, BEN, tasksIn } from '@/lib/testing/desk';
import { temporaryStore } from '@/lib/testing/temporary';
import { withTransfer } from '@/lib/testing/transfer';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { readMoment } from './dossier';
import { readQueue, readTask, releaseClaims } from './queue';

const rowsOf = async (trip, query = {}) =>
  (await readQueue({ ...trip, member: ASHA }, { page: 1, ...query })).rows;

test('the queue is ordered by urgency, then by arrival, and a near arrival raises a task', async () => {
  const store = await temporaryStore();
  async function asking(tag, text, date) {
    const trip = await begin(naivasha, { store });
    if (date) await trip.forms.answer({ 'trip.arrivalDate': date });
    await trip.inbox.post({ tag, text });
    return trip;
  }
  await asking('question', 'undated');
  await asking('question', 'in April', '2027-04-01');
  await asking('question', 'tomorrow', '2027-03-04');
  await asking('question', 'next week', '2027-03-10');
  const last = await asking('person', 'a person, in May', '2027-05-01');
  expect((await rowsOf(last)).map(({ detail, urgency }) => `${urgency}: ${detail}`)).toEqual([
    'urgent: a person, in May',
    'urgent: tomorrow',
    'normal: next week',
    'normal: in April',
    'normal: undated',
  ]);
});

test('a snoozed task returns by itself, and a claimed one is listed under its operator', async () => {
  const trip = await withTransfer('requested', { store: await temporaryStore() });
  const counts = () =>
    Promise.all(
      [undefined, 'mine', 'unclaimed', 'snoozed'].map(async (view) => (await rowsOf(trip, { view })).length),
    );
  expect(await counts()).toEqual([1, 0, 1, 0]);
  await atDesk(trip, BEN)({ type: 'claim-task', task: trip.inboxId });
  expect(await counts()).toEqual([1, 0, 0, 0]);
  await atDesk(trip, ASHA)({ type: 'claim-task', task: trip.inboxId, from: BEN.id });
  await atDesk(trip, ASHA)({ type: 'snooze-task', task: trip.inboxId, hours: 1 });
  expect(await counts()).toEqual([0, 0, 0, 1]);
  trip.clock.now = '2027-03-03T10:00:00.000Z';
  expect(await counts()).toEqual([1, 1, 0, 0]);
  await atDesk(trip, ASHA)({ type: 'end-conversation', as: 'closed' });
  expect(await counts()).toEqual([0, 0, 0, 0]);
});

test('a follow-up joins the queue two days before it is due, by the workflow’s clock', async () => {
  const trip = await begin(naivasha, { store: await temporaryStore() });
  await trip.forms.answer({ 'trip.arrivalDate': '2027-03-12', 'arrival.needsTransfer': true });
  await trip.goals.defer('arrival.flight');
  trip.clock.now = '2027-03-08T20:59:00.000Z';
  expect(await rowsOf(trip)).toEqual([]);
  trip.clock.now = '2027-03-08T21:00:00.000Z';
  expect(await rowsOf(trip)).toMatchObject([
    { title: 'Flight details coming due', detail: 'Needed by Thu 11 Mar' },
  ]);
});

test('a flag shows both values with the words that they came from, and what depends on them', async () => {
  const trip = await begin(naivasha, { store: await temporaryStore() });
  await trip.say('Two of us, arriving 12 March. We need a transfer, KQ101 landing 6:30am.');
  await trip.approvals.decide((await trip.state()).approvals[0].id, true);
  await trip.say('Good news, we are now five people!');
  await trip.say('yes');
  const { key } = (await tasksIn(trip)).find(({ kind }) => kind === 'flag');
  const { body } = await readTask(trip, trip.id, key);
  const inContext = ({ shown, quote: { lead, quote, tail } }) => [shown, lead + quote + tail];
  expect([body.rows[0].before, body.rows[0].after].map(inContext)).toEqual([
    ['2 people', 'Two of us, arriving 12 March. We need a transfer, KQ101 landing 6:30am.'],
    ['5 people', 'Good news, we are now five people!'],
  ]);
  expect(body.dependents).toContain('The checklist item “Transfer confirmation”');
});

test('the timeline shows the answers, chat and program as they stood', async () => {
  const trip = await begin(naivasha);
  const { version: early } = await trip.say('three of us');
  await trip.say('make it four people');
  const goals = [{ key: 'papers', title: 'Papers', items: [{ key: 'visa', title: 'Visa letter' }] }];
  await atDesk(trip, ASHA)({ type: 'revise', expectedVersion: 1, reason: 'Needs a visa', goals });
  const [then, now] = await Promise.all(
    [early, 9999].map(async (at) => readMoment(trip, await trip.load(), at)),
  );
  expect([then.program.version, now.program]).toEqual([1, { version: 2, reason: 'Needs a visa' }]);
  const mentions = (moment) =>
    ['3 people', 'make it four', 'Visa letter'].map((text) =>
      JSON.stringify([moment.panels, moment.thread]).includes(text),
    );
  expect(mentions(then)).toEqual([true, false, false]);
  expect(mentions(now).slice(1)).toEqual([true, true]);
});

test('the claims of someone who has left are released', async () => {
  const trip = await withTransfer('requested', { store: await temporaryStore() });
  await atDesk(trip, BEN)({ type: 'claim-task', task: trip.inboxId });
  expect(await rowsOf(trip, { view: 'unclaimed' })).toHaveLength(0);
  await releaseClaims({ ...trip, member: ASHA }, BEN.id);
  expect(await rowsOf(trip, { view: 'unclaimed' })).toHaveLength(1);
});

test('a flag shows the supplier’s reference, and leads to the flag that replaces it', async () => {
  const trip = await withTransfer('confirmed', { store: await temporaryStore() });
  await trip.forms.answer({ 'trip.partySize': 5 });
  const [first] = await trip.openFlags();
  expect((await readTask(trip, trip.id, first.id)).body.confirmation).toContain('TX-1');
  await trip.forms.answer({ 'trip.partySize': 6 });
  const [second] = await trip.openFlags();
  expect((await readTask(trip, trip.id, first.id)).body).toMatchObject({
    type: 'settled',
    successor: second.id,
  });
});
