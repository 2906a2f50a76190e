import { expect, test } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { ofKind } from '@/lib/core/memory/memory';
import { forget } from '@/lib/memory/forget';
import { keptBy, openAgency, WHOLE_TRIP } from '@/lib/testing/returning';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { changeMemory } from '@/lib/traveler/memory/changes';

const AMINA = ['Diet: Vegetarian', 'Email: amina@example.com', 'Name: Amina Wekesa'];
const PIN = 'Remember that I’m vegetarian';
const onPage = (chat, change) =>
  changeMemory(chat, 'amina', { actor: { kind: 'traveler' }, channel: 'panel' }, change);

test.each([
  'Please forget that I’m vegetarian',
  'forget I said I was vegetarian',
  'Can you forget my diet?',
  'stop remembering that I am vegetarian',
  'Delete my dietary requirements from your memory',
  'I’m not vegetarian any more, please forget that',
  'Forget about the vegetarian thing',
  'I am no longer vegetarian',
])('after %j, neither the pin nor the diet comes back', async (said) => {
  const trip = await openAgency();
  await trip([PIN, ...WHOLE_TRIP]);
  const chat = await trip(['Hello', said]);
  expect(await chat.lastReply()).toMatch(/^(?!.*couldn’t).*I’ve forgotten that/s);
  expect(await keptBy(chat)).toEqual(AMINA.slice(1));
  expect((await (await trip()).say('Hello')).reply).not.toMatch(/vegetarian/i);
});

test.each([
  ['Vegetarian, allergic to nuts', 'Forget that I’m vegetarian', 'Allergic to nuts', 'I still remember'],
  ['Vegetarian', 'Forget that I am vegetarian, I am vegan now', 'Vegan', 'Vegan'],
  ['Vegetarian', 'Forget that I’m vegan', 'Vegetarian', 'I haven’t forgotten anything'],
])('of the diet %j, %j leaves %j', async (diet, said, left, reply) => {
  const trip = await openAgency();
  await (await trip([PIN])).forms.answer({ 'guest.dietary': diet });
  const chat = await trip(['Hello']);
  expect((await chat.say(said)).reply).toContain(reply);
  expect(ofKind(await chat.memories(), 'fact').map(({ value }) => value)).toEqual([left]);
});

test('a trip that keeps a forgotten answer as its own says so', async () => {
  const chat = await (await openAgency())([...WHOLE_TRIP, 'Don’t remember my email']);
  expect(await chat.lastReply()).toContain('This trip still has amina@example.com as its email');
  expect(await keptBy(chat)).toEqual([AMINA[0], AMINA[2]]);
});

test('a hosted model forgets an answer by its field, but no part that was not named', async () => {
  const trip = await openAgency();
  await (await trip(WHOLE_TRIP)).forms.answer({ 'guest.dietary': 'Vegetarian, allergic to nuts' });
  const forgetting = (id, quote) => ({ tool: 'remember', input: { id, quote } });
  const hosted = scriptedModel([
    forgetting('guest.email', 'barua pepe'),
    forgetting('guest.dietary', 'nyama'),
    'Sawa.',
  ]);
  const chat = await trip(['Sahau barua pepe yangu, na kwamba sili nyama'], { hosted });
  expect(await keptBy(chat)).toEqual(['Diet: Vegetarian, allergic to nuts', AMINA[2]]);
});

test.each(['I’m vegetarian', 'Diet'])('on the memory page, %j is forgotten with its twin', async (words) => {
  const chat = await (await openAgency())([PIN, ...WHOLE_TRIP]);
  const store = { ...chat.store, finishErasures: async () => true };
  await onPage({ ...chat, store }, { type: 'forget', id: (await chat.memoryWith(words)).id });
  expect(await keptBy(chat)).toEqual(AMINA.slice(1));
});

test('a trip for someone else changes nothing that is remembered', async () => {
  const trip = await openAgency();
  await trip(WHOLE_TRIP);
  const chat = await trip();
  expect((await chat.say('The name is John Smith')).reply).toMatch(
    /^Welcome back, Amina.*Shall I remember the name John Smith from now on/s,
  );
  expect((await chat.say('john@example.com')).reply).toContain('John Smith and the email john@example.com');
  expect((await chat.say('no')).reply).toContain('for this trip only');
  for (const text of ['phone 0722 555 014', 'remove the diet', 'He is diabetic'])
    expect((await chat.say(text)).reply).not.toContain('Shall I remember');
  expect((await chat.state()).fields).toMatchObject({
    'guest.name': { value: 'John Smith' },
    'guest.dietary': { value: 'Diabetic' },
  });
  expect(await keptBy(chat)).toEqual(AMINA);
});

test('a panel’s or a hosted model’s new identity is remembered only on a yes', async () => {
  const trip = await openAgency();
  await trip(WHOLE_TRIP);
  const tapped = await trip(['Hello']);
  await tapped.tap({ type: 'answer', field: 'guest.email', text: 'john@example.com' });
  expect(await tapped.lastReply()).toContain('Shall I remember the email john@example.com');

  const naming = (quote) => ({ input: { answers: [{ field: 'guest.name', value: 'Amina Otieno', quote }] } });
  const hosted = scriptedModel([naming('Amina Otieno'), 'Noted.', naming('yes'), 'Done.']);
  const chat = await trip(['I’m Amina Otieno now'], { hosted });
  expect(await chat.lastReply()).toContain('Shall I remember the name Amina Otieno');
  expect(await keptBy(chat)).toEqual(AMINA);
  await chat.say('yes');
  expect(await keptBy(chat)).toContain('Name: Amina Otieno');
});

test('mending a name in the trip that gave it asks nothing', async () => {
  const chat = await (await openAgency())([...WHOLE_TRIP, 'Sorry, my name is Amina Wekessa']);
  expect(await keptBy(chat)).toContain('Name: Amina Wekessa');
});

test.each([
  ['yes', 0, 'amina@home.example.com'],
  ['no', 0, 'amina@example.com'],
  [undefined, 30, 'amina@example.com'],
])(
  'a correction is offered once to the trip that gave it, while that is ahead: %s',
  async (answer, days, value) => {
    const chat = await (await openAgency())(WHOLE_TRIP);
    chat.clock.now = addSeconds(chat.clock.now, 60 + days * 86_400);
    await onPage(chat, { type: 'correct', id: 'fact:email', values: { text: 'amina@home.example.com' } });
    await chat.settled();
    expect(/Shall I change the email from/.test(await chat.lastReply())).toBe(answer !== undefined);
    if (answer) await chat.say(answer);
    expect(await chat.say('Hello')).toMatchObject({ ready: true, fields: { 'guest.email': { value } } });
    expect(await keptBy(chat)).toContain('Email: amina@home.example.com');
  },
);

test('a hosted curator is told what is required, and can save someone who has no name', async () => {
  const trip = await openAgency();
  const { id } = await trip([WHOLE_TRIP[0]]);
  const input = { type: 'companion', attributes: [{ key: 'relationship', value: 'daughter' }] };
  const hosted = scriptedModel([{ tool: 'save_entity', input }, 'Saved.']);
  const chat = await trip([], { hosted, id });
  await chat.forms.answer({ 'guest.name': 'Amina', 'guest.email': 'amina@example.com' });
  await chat.settled();
  expect(JSON.stringify(hosted.doStreamCalls[0].prompt)).toContain(
    'companion: name (required), relationship,',
  );
  expect(await chat.memoryWith('Daughter')).toMatchObject({ kind: 'entity' });
});

/** Planned in another order than they happen in. It is then June. */
async function threeTrips(options = {}) {
  const trip = await openAgency();
  const april = await trip(['3 of us, 10 to 12 April at Papyrus Cottage, and we need a transfer']);
  const march = await trip(WHOLE_TRIP);
  await trip(['4 of us, 5 to 8 October, Pelican Landing Lodge, no transfer']);
  const asking = await trip([], options);
  asking.clock.now = '2027-06-01T09:00:00.000Z';
  return { march, april, asking };
}

test.each([
  ['Where did we stay?', 'Last time (Sat 10 Apr 2027), the property was Papyrus Cottage'],
  ['Where did we stay in March?', 'the property was Fever Tree Lodge'],
  ['What was the name of the place we stayed at in March?', 'Fever Tree Lodge'],
  ['Remind me where we stayed on our first trip', 'Fever Tree Lodge'],
  ['Where did we stay the time before last?', 'Fever Tree Lodge'],
  ['How many of us were there in April?', 'the party size was 3 people'],
  ['when did we stay at Papyrus Cottage?', 'the arrival date was Sat 10 Apr 2027'],
  ['which lodge did we book for October?', 'planned for Tue 5 Oct 2027, the property is Pelican'],
  ['When is our next trip?', 'the arrival date is Tue 5 Oct 2027'],
  ['where did we stay in january', 'I have no record of a trip that fits'],
  ['Where did we stay last year?', 'I have no record of a trip that fits'],
  ['Same place as in March please', 'Shall I put down Fever Tree Lodge'],
])('recall goes by the trips’ own dates: %j', async (question, answer) => {
  const { asking } = await threeTrips();
  expect((await asking.say(question)).reply).toContain(answer);
});

test('recall follows a panel edit at once, a corrected name, and a forgotten one', async () => {
  const { march, asking } = await threeTrips();
  const where = async () => (await asking.say('Where did we stay in March?')).reply;
  const { graph } = await asking.memory();
  const [lodge] = await graph.find({ type: 'property', words: ['Fever'] });
  await graph.update(lodge.id, { name: 'Fever Tree Lodge & Spa' });
  expect(await where()).toContain('was Fever Tree Lodge & Spa.');
  await forget(asking.conversations, 'amina', (await graph.find({ type: 'property', words: ['Fever'] }))[0]);
  expect(await where()).toMatch(/^(?!.*(•|Fever)).*you had me forget the property/s);
  await march.tap({ type: 'answer', field: 'stay.property', text: 'colobusCamp' });
  expect(await where()).toContain('Colobus Hollow Camp');
});

test('a hosted recall gets the plans as they stand, without one whose summary is forgotten', async () => {
  const hosted = scriptedModel([{ tool: 'recall', input: { question: 'Where?' } }, 'Papyrus.', 'Papyrus.']);
  const { asking } = await threeTrips({ hosted });
  await forget(asking.conversations, 'amina', await asking.memoryWith('- Property: Fever'));
  await asking.say('Tulikaa wapi?');
  expect(JSON.stringify(hosted.doStreamCalls[1].prompt)).toMatch(
    /^(?!.*Fever).*2027-04-10.*Papyrus.*2027-10-05.*Pelican/,
  );
});
