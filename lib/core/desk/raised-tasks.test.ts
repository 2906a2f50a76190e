import { expect, test } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { defineWorkflow, z } from '@/lib/core/define';
import { asSystem } from '@/lib/store/conversation';
import { begin } from '@/lib/testing/begin';
import { ASHA, atDesk, BEN, tasksIn } from '@/lib/testing/desk';
import naivasha from '@/lib/workflows/naivasha/workflow';

const shop = (raiseTasks) =>
  defineWorkflow({
    id: 'shop',
    version: 1,
    title: 'Shop',
    raiseTasks,
    forms: {
      order: {
        title: 'Order',
        fields: { email: { schema: z.email(), label: 'Email' }, count: { schema: z.int(), label: 'Boxes' } },
      },
    },
  });
const BOTH = { whenReady: true, whenQuietForHours: 24 };
const EMAIL = { 'order.email': 'jo@example.com' };

async function kindsAfter(trip, hours = 0) {
  trip.clock.now = addSeconds(trip.clock.now, hours * 3600);
  return (await tasksIn(trip)).map(({ kind }) => kind);
}

test('a conversation that becomes ready is a task until someone marks it done', async () => {
  const trip = await begin(shop(BOTH));
  await trip.forms.answer({ ...EMAIL, 'order.count': 3 });
  expect(await kindsAfter(trip, 48)).toEqual(['ready']);
  expect(await atDesk(trip, ASHA)({ type: 'finish-task', task: 'ready' })).toBeUndefined();
  expect(await atDesk(trip, BEN)({ type: 'finish-task', task: 'ready' })).toMatchObject({ code: 'stale' });
  await trip.forms.answer({ 'order.count': 4 });
  expect(await kindsAfter(trip, 48)).toEqual([]);
});

test('an enquiry with contact details goes quiet a day after its last message', async () => {
  const trip = await begin(naivasha);
  await trip.say('We are 14 people for a company retreat. My email is amina@example.com');
  expect(await kindsAfter(trip, 23)).toEqual([]);
  await trip.say('Let me check');
  expect(await kindsAfter(trip, 23)).toEqual([]);
  expect(await kindsAfter(trip, 1)).toEqual(['quiet']);
  await trip.say('We arrive on 20 June');
  expect(await kindsAfter(trip)).toEqual([]);
});

test('someone who can’t be reached, or who is waiting for us, has not gone quiet', async () => {
  const trip = await begin(naivasha);
  await trip.say('We are 14 people');
  expect(await kindsAfter(trip, 48)).toEqual([]);
  await trip.say('My email is amina@example.com. Can I talk to a person?');
  expect(await kindsAfter(trip, 48)).toEqual(['person']);
  const [{ key }] = await tasksIn(trip);
  expect(await atDesk(trip, ASHA)({ type: 'finish-task', task: key })).toMatchObject({ code: 'policy' });
});

test.each([
  ['ready', { ...EMAIL, 'order.count': 3 }],
  ['quiet', EMAIL],
])('a conversation that was %s before the workflow asked for tasks raises none', async (_, answers) => {
  const trip = await begin(shop());
  await trip.forms.answer(answers);
  expect(await kindsAfter(trip, 48)).toEqual([]);
  trip.conversations.define([shop(BOTH)]);
  await trip.conversations.commit(asSystem(trip.id), { type: 'adopt' });
  await atDesk(trip, ASHA)({ type: 'add-note', text: 'An old one.' });
  expect((await trip.load()).workflow.raiseTasks).toEqual(BOTH);
  expect(await kindsAfter(trip, 48)).toEqual([]);
});
