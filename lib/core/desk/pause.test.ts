import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import { ASHA, atDesk, tasksIn } from '@/lib/testing/desk';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

const PERSON = 'Can I talk to a person?';
const TROUBLE = 'our driver hasn’t shown up';
const REACH = 'How can our team reach you';

const shop = (more) =>
  defineWorkflow({
    id: 'shop',
    version: 1,
    title: 'Shop',
    timeZone: 'America/New_York',
    forms: {
      order: {
        title: 'Order',
        fields: { count: { schema: z.int(), label: 'Boxes', question: 'How many boxes?' } },
      },
    },
    ...more,
  });
const weekdays = { open: [{ days: ['mon', 'tue', 'wed', 'thu', 'fri'], from: '09:00', to: '17:00' }] };

test.each([
  ['2027-03-03T09:00:00.000Z', 'is in until 18:00 today (Nairobi time)'],
  ['2027-03-03T15:00:00.000Z', 'is away until 08:00 tomorrow (Nairobi time)'],
  ['2027-03-05T22:00:00.000Z', 'is away until 09:00 today (Nairobi time)'],
  ['2027-12-24T16:00:00.000Z', 'is away until 09:00 on Sun 26 Dec (Nairobi time)'],
])('at %s, someone who asks for a person hears that the team %s', async (now, told) => {
  const trip = await begin(naivasha);
  trip.clock.now = now;
  const { reply, question } = await trip.say(PERSON);
  expect(reply).toContain(told);
  expect(reply.match(/[^.?]*\?/g)).toEqual([expect.stringContaining(REACH)]);
  expect(question).toBeNull();
});

test('the button says the same as the words do', async () => {
  const trip = await begin(naivasha);
  await trip.tap({ type: 'ask-person' });
  expect(await trip.lastReply()).toMatch(
    /^I’ve passed that[^?]*until 18:00 today[^?]*How can our team reach you[^?]*\?[^?]*$/,
  );
});

test.each(['0712 345678', 'amina@example.com', 'I’m Amina Wekesa, call me on +254712345678'])(
  '“%s” is kept, and brings no question of the form',
  async (text) => {
    const trip = await begin(naivasha);
    await trip.say(PERSON);
    const { reply, question } = await trip.say(text);
    expect(reply).toMatch(/345678|amina@/);
    expect(reply).not.toContain('?');
    expect(question).toBeNull();
  },
);

test('someone who can be reached is not asked how', async () => {
  const trip = await begin(naivasha);
  await trip.say('My email is amina@example.com');
  expect((await trip.say(PERSON)).reply).toMatch(/^[^?]*until 18:00[^?]*carry on[^?]*$/);
});

test('a workflow with no field for it keeps the way to reach them as a fact', async () => {
  const trip = await begin(shop({ openingHours: weekdays }));
  expect((await trip.say(PERSON)).reply).toContain('away until 09:00 today (New York time)');
  await trip.say('jo@example.com');
  expect((await trip.load()).state.facts).toMatchObject([{ key: 'reachAt', value: 'jo@example.com' }]);
});

test.each([
  ['an answer', (trip) => trip.say('There are three of us')],
  ['“carry on”', (trip) => trip.say('ok let’s carry on')],
  ['a tap in the panels', (trip) => trip.tap({ type: 'answer', field: 'trip.partySize', text: '3' })],
  [
    'the team’s answer',
    async (trip) => {
      const [{ key: inboxId }] = await tasksIn(trip);
      await atDesk(trip, ASHA)({ type: 'resolve-request', inboxId, outcome: 'success', response: 'Yes.' });
    },
  ],
])('the form waits through small talk, and goes on after %s', async (_, act) => {
  const trip = await begin(naivasha);
  await trip.say(PERSON);
  for (const text of ['ok', 'thanks', 'it is about my mother'])
    expect((await trip.say(text)).reply).not.toContain('?');
  await act(trip);
  expect(await trip.lastReply()).toContain('?');
  expect((await trip.state()).question.fields).toEqual(['trip.arrivalDate']);
});

test('with no opening hours the form goes on, except after trouble', async () => {
  expect((await (await begin(shop())).say(PERSON)).reply).toMatch(/How many boxes\?$/);
  const { reply } = await (await begin(shop())).say('The courier never showed up');
  expect(reply).toContain('marked as urgent');
  expect(reply).not.toMatch(/boxes|until/);
});

test('writing again about the same trouble adds no task, unless the first is out of sight', async () => {
  const trip = await begin(naivasha);
  await trip.say(TROUBLE);
  expect((await trip.say('still no driver')).reply).toBe(
    'Our team has your report already, marked as urgent, and can read this with it.',
  );
  const [{ key }, ...others] = await tasksIn(trip);
  expect(others).toEqual([]);
  await atDesk(trip, ASHA)({ type: 'snooze-task', task: key, hours: 24 });
  await trip.say('we are stranded');
  expect(await tasksIn(trip)).toHaveLength(2);
});

test('five open questions don’t keep trouble from the team', async () => {
  const trip = await begin(naivasha);
  for (const text of 'abcde') await trip.inbox.post({ tag: 'question', text });
  await trip.say(TROUBLE);
  expect((await tasksIn(trip)).at(-1)).toMatchObject({ kind: 'trouble' });
});

const asking = (input) => ({ tool: 'ask_team', input: { text: 'They need help.', ...input } });

test('a hosted model reports trouble in any language, and its next question is left out', async () => {
  const quote = 'Dereva wetu hajafika';
  const hosted = scriptedModel([asking({ tag: 'question', urgent: true, quote }), 'Pole sana. Mko wangapi?']);
  const trip = await begin(naivasha, { hosted });
  const { reply } = await trip.say(quote);
  expect(await tasksIn(trip)).toMatchObject([{ kind: 'trouble', urgency: 'urgent' }]);
  expect(reply).toMatch(
    /^Pole sana\.\n\nIt is marked as urgent.*until 18:00 today.*How can our team reach you/,
  );
  expect(JSON.stringify(hosted.doStreamCalls[1].prompt)).toContain('waiting for our team');
});

test.each([
  ['overlooks it', ['Sorry to hear that. When do you arrive?']],
  ['reports it too', [asking({ tag: 'person', quote: TROUBLE }), 'I have told the team.']],
  ['is down', [new Error('Down'), new Error('Down')]],
])('plain trouble is one urgent task when a hosted model %s', async (_, moves) => {
  const trip = await begin(naivasha, { hosted: scriptedModel(moves) });
  const { reply } = await trip.say(TROUBLE);
  expect(await tasksIn(trip)).toMatchObject([{ kind: 'trouble' }]);
  expect(reply).toContain('marked as urgent');
  expect(reply).not.toMatch(/arrive|already/);
});

test('an answer in the message that asks for a person does not bring the next question', async () => {
  const hosted = scriptedModel([
    asking({ tag: 'person', quote: PERSON }),
    { input: { answers: [{ field: 'trip.partySize', value: '3', quote: 'three of us' }] } },
    'Noted. When do you arrive?',
  ]);
  const trip = await begin(naivasha, { hosted });
  const { reply, question } = await trip.say(`There are three of us. ${PERSON}`);
  expect(reply).toMatch(/^Noted\.\n\nOur team is in/);
  expect(question).toBeNull();
});
