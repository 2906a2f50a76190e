import { describe, expect, test } from 'vitest';
import { ofType } from '@/lib/core/events';
import { readGuide } from '@/lib/guide/pages';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

const GUIDE = (await readGuide('lib/workflows/naivasha/guide')).flatMap(({ passages }) => passages);
const section = (heading, text, more) => ({
  slug: 'faq',
  title: 'FAQ',
  heading,
  text,
  keywords: '',
  ...more,
});

async function chat(guide = GUIDE) {
  const trip = await begin(naivasha);
  await trip.store.guide.index(naivasha.id, guide);
  async function ask(...texts) {
    for (const text of texts) await trip.say(text);
    const reply = ofType(await trip.store.log.read(trip.id), 'reply-sent').at(-1);
    const headings = (places = []) => places.map(({ heading }) => heading);
    return { ...reply, given: headings(reply.pages), suggested: headings(reply.guide?.suggested) };
  }
  return { ...trip, ask };
}

test.each([
  ['Do I need to take malaria tablets?', 'Health'],
  ['how do u get to cresent island', 'Getting to the island'],
  ['Is there a cashpoint?', 'Cash, cards and M-Pesa'],
])('%j is answered, in spite of its other words and slips', async (question, heading) => {
  expect((await (await chat()).ask(question)).given).toEqual([heading]);
});

describe('a section that may help', () => {
  const QUESTION = 'Do the boats have life vests in small sizes?';

  test('is named and not cited, beside the offer of a person, and the question is kept for the desk', async () => {
    const { text, given, suggested, offer, guide } = await (await chat()).ask(QUESTION);
    expect(text).toMatch(/^(?!.*From our guide).*One of these may help.*ask a person/s);
    expect([given, offer, guide.gaps]).toEqual([[], QUESTION, [{ text: QUESTION.slice(0, -1) }]]);
    expect(suggested).toContain('Boat rides');
    expect(suggested.length).toBeLessThanOrEqual(3);
  });

  test.each(['The lake: Boat rides', 'boat rides please'])('is given for %j', async (pick) => {
    const { given, guide } = await (await chat()).ask(QUESTION, pick);
    expect([given, guide.isTakenUp]).toEqual([['Boat rides'], true]);
  });

  test('is given for its place', async () => {
    const { ask } = await chat();
    const { suggested } = await ask(QUESTION);
    expect((await ask('the second one')).given).toEqual([suggested[1]]);
  });

  test('saves nothing when it is picked, though its name would be an answer', async () => {
    const { ask, state } = await chat([section('Two nights in a quiet lodge', 'Owls hoot.')]);
    await ask('Are the owls a nuisance for insomniacs?');
    expect((await ask('FAQ: Two nights in a quiet lodge')).given).toHaveLength(1);
    expect((await state()).fields['stay.kind'].status).toBe('empty');
  });
});

test('with nothing near, it says so and suggests nothing', async () => {
  const { text, suggested, guide } = await (await chat()).ask('Can I operate a drone?');
  expect([text, suggested, guide.gaps.length]).toEqual([expect.stringContaining('rather not guess'), [], 1]);
});

test('a question that an admin has pointed at a section is answered by it, in other forms too', async () => {
  const taught = section('Aircraft', 'None may be launched.', { questions: ['Can I operate a drone?'] });
  expect((await (await chat([...GUIDE, taught])).ask('are drones ok to operate')).given).toEqual([
    'Aircraft',
  ]);
});

test.each([
  [['Tell me about Crescent Island', 'how much is it?'], 'Getting to the island'],
  [['Tell me about Crescent Island', 'how much is it?', 'and when is it open?'], 'Getting to the island'],
  [['Tell me about Hell’s Gate', 'when does it open?'], 'Opening hours and fees'],
  [
    ['Tell me about Crescent Island', 'Two of us. What are the opening hours of Hell’s Gate?'],
    'Opening hours and fees',
  ],
  [['Tell me about Crescent Island', 'Is it cold at night?'], 'Days and nights'],
])('after %j, the answer is %j', async (messages, heading) => {
  expect((await (await chat()).ask(...messages)).given).toEqual([heading]);
});

describe('a question about the conversation', () => {
  async function askAfterAnswers(question) {
    const { forms, ask } = await chat();
    await forms.answer({
      'trip.arrivalDate': '2027-03-12',
      'trip.departureDate': '2027-03-14',
      'trip.partySize': 3,
      'stay.property': 'papyrusCottage',
      'arrival.needsTransfer': true,
      'arrival.landingTime': '06:30',
      'guest.name': 'Ada Obi',
      'guest.email': 'ada@example.com',
    });
    return ask(question);
  }

  test.each([
    ['what’s my email?', 'ada@example.com'],
    ['which email address do you have for me', 'ada@example.com'],
    ['What name is it under?', 'Ada Obi'],
    ['when do we leave?', 'Departure date: Sun 14 Mar'],
    ['which day did I say we arrive?', 'Arrival date: Fri 12 Mar'],
    ['what are our dates again?', 'Sun 14 Mar'],
    ['how many of us did I say?', '3 people'],
    ['where are we staying?', 'Papyrus Cottage'],
    ['what time do we land?', '06:30'],
    ['what is my flight number?', 'I don’t have the flight number yet'],
    ['is it booked?', 'No'],
    ['what have you got so far?', 'So far I have'],
  ])('%j is answered from the state', async (question, answer) => {
    const { text, given, guide } = await askAfterAnswers(question);
    expect([text, given, guide]).toEqual([expect.stringContaining(answer), [], undefined]);
  });

  test.each([
    'when should we arrive to avoid the traffic?',
    'what do we need for the hike?',
    'where do we pay?',
  ])('%j is none', async (question) => expect((await askAfterAnswers(question)).guide).toBeDefined());
});

test('an “it” that has to stand for the last subject gets no section on another', async () => {
  const { given, suggested } = await (await chat()).ask(
    'How hard is the Longonot hike?',
    'can a 6 year old do it?',
  );
  expect([given, suggested]).toEqual([[], expect.arrayContaining(['The climb'])]);
});

test('an “it” that stands for what follows leaves the last subject behind', async () => {
  const { given, suggested } = await (await chat()).ask(
    'What is the weather like?',
    'Is it safe to swim in the lake?',
  );
  expect([...given, ...suggested][0]).toBe('Swimming');
});
