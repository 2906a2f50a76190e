import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { ASHA, atDesk } from '@/lib/testing/desk';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { runnableEffects } from './effects';

async function hostedTrip(outlets = { events: true }) {
  const trip = await begin(naivasha, { outlets });
  const state = async () => (await trip.load()).state;
  return {
    ...trip,
    hostEvents: async () => (await state()).effects.map(({ work }) => work.hostEvent),
    runnable: async () => runnableEffects(await state()).map(({ work }) => work.hostEvent.type),
  };
}

test('nothing is queued where nobody listens', async () => {
  const trip = await hostedTrip({});
  await trip.say('I want to talk to a person');
  expect(await trip.hostEvents()).toEqual([]);
});

test('what happens is queued in order, with none of its words, and goes one at a time', async () => {
  const trip = await hostedTrip();
  await trip.say('I want to talk to a person about zeppelins');
  await atDesk(trip, ASHA)({ type: 'take-over' });
  await atDesk(trip, ASHA)({ type: 'say', text: 'We have no zeppelins.' });
  const hostEvents = await trip.hostEvents();
  expect(hostEvents.slice(0, 2)).toMatchObject([
    { type: 'task.opened', kind: 'person', urgency: 'urgent' },
    { type: 'message.created' },
  ]);
  expect(hostEvents.at(-1).type).toBe('message.created');
  expect(JSON.stringify(hostEvents)).not.toContain('zeppelin');
  expect(await trip.runnable()).toEqual(['task.opened']);
});

test('a task that opens later is told of then, follows its date, and holds up nothing', async () => {
  const trip = await hostedTrip();
  const timed = async () =>
    (await trip.hostEvents()).flatMap(({ opensAt, kind }) => (kind === 'follow-up' ? opensAt : []));
  await trip.forms.answer({ 'trip.arrivalDate': '2027-04-02', 'arrival.needsTransfer': true });
  await trip.say('I will send my flight details later');
  expect([await timed(), await trip.runnable()]).toEqual([['2027-03-29T21:00:00.000Z'], ['message.created']]);
  await trip.forms.answer({ 'trip.arrivalDate': '2027-04-03' });
  expect(await timed()).toEqual(['2027-03-30T21:00:00.000Z']);
  await trip.forms.answer({ 'arrival.flightNumber': 'KQ101', 'arrival.landingTime': '06:30' });
  expect(await timed()).toEqual([]);
});
