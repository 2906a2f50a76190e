import { expect, test } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { agency, keptBy, openAgency, receiptsOf, toldTo, WHOLE_TRIP } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { changeMemory } from '@/lib/traveler/memory/changes';

const AMINA = ['Diet: Vegetarian', 'Email: amina@example.com', 'Name: Amina Wekesa'];
const PIN = 'Remember that I’m vegetarian';
const guestOf = async (chat) => {
  const { fields } = await chat.state();
  return ['name', 'email', 'dietary'].map((key) => fields[`guest.${key}`].value);
};
const onMemoryPage = (chat, change) =>
  changeMemory(chat, 'amina', { actor: { kind: 'traveler' }, channel: 'panel' }, change);
async function returning() {
  const trip = await openAgency();
  await trip(WHOLE_TRIP);
  return trip;
}

test.each(['Remember that I’m not vegetarian any more', 'Please keep in mind I am no longer vegetarian'])(
  'the pin %j takes the diet out of memory too',
  async (said) => {
    const trip = await openAgency();
    await trip([PIN]);
    expect(await keptBy(await trip(['Hello', said]))).toEqual([expect.stringMatching(/not|no longer/)]);
  },
);

test('a hosted pin that denies a remembered answer has the reply ask about it', async () => {
  const quote = 'I’m not vegetarian any more';
  const hosted = scriptedModel([{ tool: 'remember', input: { text: quote, quote } }, 'I will.']);
  const chat = await (await returning())([`Remember that ${quote}`], { hosted });
  expect(await chat.lastReply()).toContain('I still remember “Vegetarian” as the diet. If that no longer');
});

test('an answer that leaves a pin behind has the reply ask about the pin', async () => {
  const trip = await openAgency();
  await trip([PIN]);
  const chat = await trip(['Hello', 'remove the diet']);
  expect(await chat.lastReply()).toContain('You also asked me to remember “I’m vegetarian”');
});

test.each([
  [['The name is Tom Mwangi', 'no']],
  [['The name is Tom Mwangi', 'There will be 3 people']],
  [['I’m booking for a friend this time. The name is Tom Mwangi']],
])('after %j, the trip has none of the traveler’s details, and memory has them all', async (said) => {
  const chat = await (await returning())(['Hello', ...said]);
  expect(await chat.lastReply()).toContain('I’ve removed the email and the diet');
  await chat.say(WHOLE_TRIP[0]);
  expect(await guestOf(chat)).toEqual(['Tom Mwangi', undefined, undefined]);
  expect([(await chat.state()).asking, await keptBy(chat)]).toEqual(['guest.email', AMINA]);
});

test.each([
  ['I’m booking for a friend', [undefined, undefined, undefined]],
  ['This trip is for someone else', [undefined, undefined, undefined]],
  ['I’m booking for a friend, Tom Mwangi, tom@example.com', ['Tom Mwangi', 'tom@example.com', undefined]],
  ['I’m booking for a friend. The name is Tom Mwangi and he is vegan', ['Tom Mwangi', undefined, 'Vegan']],
])('%j leaves the trip with %j, and memory as it was', async (said, guest) => {
  const chat = await (await returning())(['Hello', said, WHOLE_TRIP[0]]);
  expect([await guestOf(chat), await keptBy(chat)]).toEqual([guest, AMINA]);
});

test('a friend’s diet is not remembered, even before their name is given', async () => {
  const chat = await (await returning())([
    'Hello',
    'I’m booking for a friend',
    'Vegan please',
    WHOLE_TRIP[0],
  ]);
  expect([(await guestOf(chat))[2], await keptBy(chat)]).toEqual(['Vegan', AMINA]);
});

test.each([
  'I’m booking for my wife and me',
  'I’m booking for my wife’s birthday',
  'I’m booking for my family',
  'I’m booking for a weekend',
  'I’m not booking for a friend',
  'We need a cot, it’s for my son',
])('%j keeps the traveler’s details on the trip', async (said) => {
  const chat = await (await returning())(['Hello', said]);
  expect(await guestOf(chat)).toEqual(['Amina Wekesa', 'amina@example.com', 'Vegetarian']);
});

test('an answer that a pin denies has the reply ask about the pin', async () => {
  const trip = await openAgency();
  await trip(['Remember that I’m not vegetarian any more']);
  const chat = await trip(['Hello', 'I’m vegetarian']);
  expect(await chat.lastReply()).toContain('You also asked me to remember “I’m not vegetarian any more”');
});

test('the traveler’s details stay on a yes to their new name, and come back on an undo', async () => {
  const trip = await returning();
  const kept = ['amina@example.com', 'Vegetarian'];
  const friend = await trip(['The name is Tom Mwangi', 'no', 'undo', 'There will be 3 people']);
  expect(await guestOf(friend)).toEqual(['Tom Mwangi', ...kept]);
  expect(await guestOf(await trip(['My name is Amina Otieno', 'yes']))).toEqual(['Amina Otieno', ...kept]);
});

test.each([
  [undefined, AMINA, 'later visits is unchanged', 'I still remember “Vegetarian”'],
  [false, AMINA.slice(1), 'no longer remembered', 'I no longer remember the diet'],
])('a hosted retraction with once: %s leaves %j, and both are told', async (once, left, told, said) => {
  const trip = await returning();
  const quote = 'A solo trip, no kids this time';
  const retraction = { input: { retractions: [{ field: 'guest.dietary', quote, once }] } };
  const hosted = scriptedModel([retraction, 'Noted.', 'Hello.']);
  const chat = await trip([quote], { hosted });
  expect([toldTo(hosted), await chat.lastReply()]).toEqual([
    expect.stringContaining(told),
    expect.stringContaining(said),
  ]);
  await chat.say('Hello');
  expect([(await guestOf(chat))[2], await keptBy(chat)]).toEqual([undefined, left]);
});

test.each([
  ['Remove the diet for this trip', AMINA, 'I still remember “Vegetarian”'],
  ['Remove the diet', AMINA.slice(1), 'I no longer remember the diet'],
])('%j leaves %j, and says so', async (said, left, reply) => {
  const chat = await (await returning())(['Hello', said]);
  expect([await keptBy(chat), await chat.lastReply()]).toEqual([left, expect.stringContaining(reply)]);
});

test('a one-off stays one through its read-back', async () => {
  const trip = await returning();
  const answer = { field: 'guest.dietary', value: 'Diabetic' };
  const hosted = scriptedModel([
    { input: { answers: [{ ...answer, quote: 'ana kisukari', once: true }] } },
    'Sawa.',
  ]);
  const { id } = await trip(WHOLE_TRIP.slice(0, 1));
  await trip(['Mgeni wangu ana kisukari'], { id, hosted });
  const chat = await trip([], { id });
  expect(await chat.lastReply()).toContain('Have I got this right?');
  expect(await chat.say('yes')).toMatchObject({
    ready: true,
    fields: { 'guest.dietary': { value: 'Diabetic' } },
  });
  expect(await keptBy(chat)).toEqual(AMINA);
});

test('a correction is not said to come from an earlier trip, and its capitals alone ask nothing', async () => {
  const { trip } = await agency();
  const chat = await trip(WHOLE_TRIP);
  chat.clock.now = addSeconds(chat.clock.now, 60);
  const correct = async (words, text) =>
    onMemoryPage(chat, { type: 'correct', id: (await chat.memoryWith(words)).id, values: { text } });
  await correct('Diet', 'vegetarian');
  expect((await chat.state()).flags).toEqual([]);
  await correct('Email', 'amina@home.example.com');
  expect((await receiptsOf(chat)).at(-1)).toBe('Now remembered: amina@home.example.com');
  expect((await (await trip()).say('Hello')).reply).toContain('From what I remember, I have');
});
