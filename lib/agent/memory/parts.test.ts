import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { ofKind } from '@/lib/core/memory/memory';
import { createInMemoryStore } from '@/lib/store/in-memory-store';
import { begin } from '@/lib/testing/begin';
import { agency, keptBy, openAgency, receiptsOf, toldTo, WHOLE_TRIP } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { changeMemory } from '@/lib/traveler/memory/changes';

const PIN = 'Remember that I’m vegetarian and allergic to peanuts';
const FORGET = 'Forget that I’m vegetarian';
const REST = ['Diet: Allergic to peanuts', 'I’m allergic to peanuts'];
const dietOf = async (chat) => (await chat.state()).fields['guest.dietary'].value;
const onMemoryPage = (chat, change) =>
  changeMemory(chat, 'amina', { actor: { kind: 'traveler' }, channel: 'panel' }, change);
const remember = (input) => ({ tool: 'remember', input });

test.each([FORGET, 'I’m not vegetarian any more'])(
  '%j leaves the allergy in the pin, in the diet and on the trip',
  async (said) => {
    const trip = await openAgency();
    const first = await trip([WHOLE_TRIP[0], PIN]);
    const later = await trip(['Hello', said]);
    expect(await later.lastReply()).toMatch(/now says “I’m allergic to peanuts”.*“Allergic to peanuts”/);
    expect(await keptBy(later)).toEqual(REST);
    expect([await dietOf(first), await dietOf(later)]).toEqual([
      'Vegetarian, allergic to peanuts',
      'Allergic to peanuts',
    ]);
    expect((await (await trip()).say('Hello')).reply).toMatch(/^(?!.*vegetarian).*peanuts/is);
  },
);

test('a pin that denies a part of an older one leaves the rest of it', async () => {
  const trip = await openAgency();
  await trip([PIN]);
  const chat = await trip(['Hello', 'Remember that I’m not vegetarian any more']);
  expect(await keptBy(chat)).toEqual([...REST, 'I’m not vegetarian any more']);
});

test('the trip that gave an answer loses the forgotten part, and tells of no earlier trip', async () => {
  const chat = await (await openAgency())([WHOLE_TRIP[0], PIN, FORGET]);
  expect([await keptBy(chat), await dietOf(chat)]).toEqual([REST, 'Allergic to peanuts']);
  expect((await receiptsOf(chat)).slice(-2)).toEqual([
    'Saved: Allergic to peanuts',
    'Forgotten: Part of a note, Part of the diet',
  ]);
});

test('trips that were filled in from an answer lose the part too, with no question', async () => {
  const trip = await openAgency();
  await trip(['I’m coeliac and allergic to sesame']);
  const other = await trip(['Hello']);
  const chat = await trip(['Hello', 'Forget the sesame allergy']);
  expect(await keptBy(chat)).toEqual(['Diet: Coeliac']);
  for (const each of [chat, other]) {
    expect(await each.state()).toMatchObject({
      flags: [],
      fields: { 'guest.dietary': { value: 'Coeliac' } },
    });
    expect(await each.store.log.read(each.id, { types: ['news-posted'] })).toEqual([]);
  }
});

test('an older trip’s answer does not overwrite what memory has learnt since', async () => {
  const trip = await openAgency();
  const first = await trip([WHOLE_TRIP[0], 'I’m vegetarian']);
  await trip(['Hello', 'I’m allergic to sesame']);
  await first.say(FORGET);
  expect([await keptBy(first), await dietOf(first)]).toEqual([['Diet: Allergic to sesame'], undefined]);
});

test('a pin keeps the wish that was not named', async () => {
  const trip = await openAgency();
  const chat = await trip(['Remember that we like a pool and need wifi', 'Forget the pool']);
  expect(await keptBy(chat)).toEqual(['We need wifi']);
});

test('where it is unclear which part is meant, nothing goes and the reply asks', async () => {
  const trip = await openAgency();
  await trip(['I’m allergic to nuts', 'I’m allergic to sesame']);
  const chat = await trip(['Hello', 'Forget the allergy']);
  expect(await chat.lastReply()).toMatch(/^(?!.*I’ve forgotten).*so it stays as it is/s);
  expect(await keptBy(chat)).toEqual(['Diet: Allergic to nuts, allergic to sesame']);
});

test('a diet forgotten on the memory page leaves the rest of a pin that gave it', async () => {
  const chat = await (await agency()).trip(['Remember that I’m vegetarian and we like a pool']);
  await onMemoryPage(chat, { type: 'forget', id: (await chat.memoryWith('Diet')).id });
  expect(await keptBy(chat)).toEqual(['We like a pool']);
});

test('a whole answer that leaves a trip is told once', async () => {
  const trip = await openAgency();
  await trip(['I’m vegetarian']);
  const other = await trip(['Hello']);
  await trip(['Hello', FORGET]);
  expect((await receiptsOf(other)).filter((line) => line.startsWith('No longer'))).toEqual([
    'No longer remembered: Diet',
  ]);
});

test('in any workflow, a remembered list keeps the entries that are not named', async () => {
  const medicines = { schema: z.array(z.string()), label: 'Medicines', question: 'Which?', remembered: true };
  const clinic = defineWorkflow({
    id: 'clinic',
    version: 1,
    title: 'Clinic',
    memory: {},
    forms: { patient: { title: 'You', fields: { medicines } } },
  });
  const options = { store: createInMemoryStore(), traveler: 'ben' };
  await (await begin(clinic, options)).forms.answer({ 'patient.medicines': ['Aspirin', 'Warfarin'] });
  const later = await begin(clinic, options);
  expect((await later.say('Please forget about the aspirin')).fields['patient.medicines'].value).toEqual([
    'Warfarin',
  ]);
  expect(await (await later.memory()).namespace.read()).toMatchObject([{ value: ['Warfarin'] }]);
});

const SAID = 'Please forget that I am vegetarian. The peanut allergy still stands.';
const recordRest = { input: { answers: [{ field: 'guest.dietary', value: 'peanut allergy', quote: SAID }] } };

test.each([
  ['its key', [remember({ id: 'guest.dietary', quote: SAID })]],
  ['its key, twice', Array(2).fill(remember({ id: 'guest.dietary', quote: SAID }))],
  ['what stays', [remember({ id: 'guest.dietary', quote: SAID, text: 'Allergic to peanuts' })]],
])('a hosted model forgets a part of an answer by %s', async (_, calls) => {
  const trip = await openAgency();
  await trip([PIN]);
  const hosted = scriptedModel([...calls, 'Done.']);
  const chat = await trip([SAID], { hosted });
  expect([await keptBy(chat), await dietOf(chat)]).toEqual([REST, 'Allergic to peanuts']);
  expect(toldTo(hosted)).toContain('Part of the diet is forgotten');
  expect(await chat.lastReply()).toContain('I still remember “Allergic to peanuts”');
});

test.each([
  [{ quote: 'nyama' }, ['Diet: Allergic to peanuts']],
  [{ quote: 'nyama', text: 'Allergic to nothing' }, ['Diet: Allergic to peanuts']],
  [{ quote: 'nyama', whole: true }, []],
])('an answer that the words don’t name goes only if all of it is asked for: %j', async (input, left) => {
  const trip = await openAgency();
  await trip(['I’m allergic to peanuts']);
  const hosted = scriptedModel([remember({ id: 'guest.dietary', ...input }), 'Sawa.']);
  expect(await keptBy(await trip(['Sahau nyama'], { hosted }))).toEqual(left);
});

test('a model that only records the rest is told that nothing is forgotten, and so is the traveler', async () => {
  const trip = await openAgency();
  await trip([PIN]);
  const hosted = scriptedModel([recordRest, 'I have forgotten it.']);
  const chat = await trip([SAID], { hosted });
  expect(toldTo(hosted)).toContain('what is remembered for later visits is unchanged');
  expect(await chat.lastReply()).toContain('I still remember “Vegetarian, allergic to peanuts”');
});

test('to forget a note and then its field is no failure', async () => {
  const trip = await openAgency();
  const { id } = await (await trip(['Remember that we never take boats'])).memoryWith('boats');
  const calls = [id, 'guest.dietary'].map((id) => remember({ id, quote: 'Olvida todo eso' }));
  const hosted = scriptedModel([...calls, 'Hecho.']);
  expect(await keptBy(await trip(['Olvida todo eso'], { hosted }))).toEqual([]);
  expect(toldTo(hosted)).toMatch(/^(?!.*haven’t forgotten).*note is forgotten.*Nothing more is remembered/s);
});

test.each([
  [FORGET, 'She is •••••••••• and allergic to peanuts.'],
  ['Forget my diet', 'She is •••••••••• and •••••••• •• •••••••.'],
])('after %j, a curator’s episode reads %j', async (said, left) => {
  const trip = await openAgency();
  const { id } = await trip([WHOLE_TRIP[0], PIN]);
  const input = { text: 'She is vegetarian and allergic to peanuts.' };
  const first = await trip([], { id, hosted: scriptedModel([{ tool: 'add_episode', input }, 'Filed.']) });
  await first.forms.answer({ 'guest.name': 'Amina', 'guest.email': 'amina@example.com' });
  await first.settled();
  const chat = await trip(['Hello', said]);
  expect(ofKind(await chat.memories(), 'episode').map(({ text }) => text)).toContain(left);
});

test.each([
  ['I prefer somewhere lively, and a pool is a must', '“I always want somewhere quiet”.'],
  ['I prefer somewhere lively', '“I always want somewhere quiet” or “a pool is a must”.'],
])('a note can be changed to %j, and the reply says what it lost', async (text, lost) => {
  const trip = await openAgency();
  const first = await trip(['Remember that I always want somewhere quiet, and a pool is a must']);
  const quote = 'These days I prefer somewhere lively';
  const change = remember({ id: (await first.memoryWith('pool is')).id, text, quote });
  const hosted = scriptedModel([change, { input: {} }, 'Noted.']);
  const chat = await trip([quote], { hosted });
  expect(await keptBy(chat)).toEqual([text]);
  expect(await chat.lastReply()).toContain(`That note no longer says ${lost}`);
});
