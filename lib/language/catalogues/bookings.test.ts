import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { carHire } from '@/lib/testing/car-hire';
import naivasha from '@/lib/workflows/naivasha/workflow';

const CHOSEN = ['Two of us, 12 to 14 March', 'a quiet lodge', 'yes'];
const DRIVING = [...CHOSEN, 'no transfer'];
const FLYING = [...CHOSEN, 'yes', 'KQ101 landing 06:30'];

async function after(messages, workflow = naivasha) {
  const chat = await begin(workflow);
  async function say(text) {
    const { reply } = await chat.say(text);
    const { answers, approvals } = (await chat.load()).state;
    const pending = approvals.filter(({ status }) => status === 'pending');
    return { reply, answers, pending, cards: pending.map(({ action }) => action), say, chat };
  }
  for (const text of messages.slice(0, -1)) await say(text);
  return say(messages.at(-1));
}

test.each([
  'Book it',
  'let’s book',
  'please reserve the lodge',
  'go ahead and book the stay',
  'Can you book Fever Tree for us?',
  'We’d like to go ahead with the booking',
  'Alright, let’s make the reservation.',
  'ok we’re ready to book',
  'Can we lock it in?',
])('%j raises the stay’s card', async (text) => {
  const { cards, answers } = await after([...DRIVING, text]);
  expect(cards).toEqual(['bookStay']);
  expect(answers['guest.name']).toBeUndefined();
});

test.each([
  'book a transfer',
  'have you booked it?',
  'did you reserve the lodge?',
  'we already booked somewhere',
  'can I book a boat ride?',
  'do I need to book now?',
  'I’ll book it myself',
  'we’ll book it later',
  'maybe we’ll book it',
  'book it if it has a spa',
  'book us a lively camp',
  'please reserve the cottage',
  'don’t book it',
])('%j asks for no booking of the stay', async (text) => {
  expect((await after([...DRIVING, text])).answers['stay.book']).toBeUndefined();
});

test('with the transfer’s card waiting, “it” is the transfer, and the stay has to be named', async () => {
  const { reply, cards, say } = await after([...FLYING, 'yes go ahead and book it']);
  expect(reply).toContain('“Allow”');
  expect(cards).toEqual(['bookTransfer']);
  expect((await say('book the stay too')).cards).toEqual(['bookTransfer', 'bookStay']);
});

test.each([
  [['what will it cost?', 'book it'], true, undefined],
  [['what will it cost?', 'sounds good, book it'], true, undefined],
  [['go ahead and book the stay'], true, undefined],
  [['yes, and book the stay too'], true, true],
  [['yes, book it'], undefined, true],
  [['book it'], undefined, undefined],
  [['book it', 'yes'], true, undefined],
])('asked about a transfer, %j gives stay %s and transfer %s', async (messages, stay, transfer) => {
  const { answers } = await after([...CHOSEN, ...messages]);
  expect([answers['stay.book']?.value, answers['arrival.needsTransfer']?.value]).toEqual([stay, transfer]);
});

test('booking what is on show chooses it too', async () => {
  const { answers, cards } = await after([...DRIVING, 'anything cheaper?', 'book the first one']);
  expect([answers['stay.property'].value, cards]).toEqual(['colobusCamp', ['bookStay']]);
});

test('a booking that lacks something says what, each time that it is asked for', async () => {
  const { reply, say } = await after(['We arrive on 12 March', 'book the stay']);
  const missing = 'I need the property, the departure date and the party size';
  expect(reply).toContain(missing);
  expect((await say('book the stay')).reply).toContain(missing);
});

test.each(['Don’t book it after all', 'don’t book the stay', 'we no longer want to book it'])(
  '%j withdraws the card and keeps the choice',
  async (text) => {
    const { cards, answers, chat } = await after([...DRIVING, 'book it', text]);
    expect([cards, answers['stay.property'].status]).toEqual([[], 'filled']);
    expect((await chat.load()).state.items['stay.property'].status).toBe('done');
  },
);

test.each(['don’t book it yet', 'don’t book the transfer yet'])('%j takes nothing back', async (text) => {
  expect((await after([...FLYING, 'book the stay', text])).cards).toEqual(['bookTransfer', 'bookStay']);
});

test('after both were refused, only the one that is named is asked for again', async () => {
  const { pending, chat, say } = await after([...FLYING, 'book the stay']);
  for (const { id } of pending) await chat.approvals.decide(id, false);
  expect((await say('don’t book Fever Tree')).cards).toEqual([]);
  expect((await say('please book the transfer')).cards).toEqual(['bookTransfer']);
});

test('each request answers for itself', async () => {
  const { reply, say, chat, pending } = await after([...FLYING, 'is the stay booked?']);
  expect(reply).toMatch(/^No: nothing has been requested for your stay/);
  await chat.approvals.decide(pending[0].id, true);
  await say('book the stay');
  expect((await say('is our room reserved?')).reply).toMatch(
    /^Not yet: the request for your stay is waiting/,
  );
  expect((await say('is the transfer booked?')).reply).toMatch(
    /^Not yet: your airport transfer is requested/,
  );
  expect((await say('have you booked it?')).reply).toMatch(/transfer is requested.*your stay is waiting/s);
});

test('a transfer for a further flight is told apart by its number', async () => {
  const { chat, say } = await after(FLYING);
  const flight = { number: 'BA65', day: '2027-03-12', time: '21:00', passengers: 1 };
  await chat.forms.answer({ 'arrival.flights': [flight] });
  expect((await say('are the transfers booked?')).reply.match(/Not yet/g)).toHaveLength(2);
  const { reply } = await say('is the transfer for BA65 booked?');
  expect(reply.match(/Not yet.*/g)).toEqual([expect.stringContaining('(BA65)')]);
});

test('any optional yes or no that is worded as a booking and raises an action is one', async () => {
  const { cards, say } = await after(['hello', 'the Panda', '3 days', 'reserve it'], carHire);
  expect(cards).toEqual(['reserveCar']);
  expect((await say('don’t reserve the car after all')).cards).toEqual([]);
});

test('“book it”, while a change of place is in question, asks about booking that place', async () => {
  const asked = await after([...CHOSEN, 'hmm that’s over budget. Jacana Yard then', 'please book it']);
  expect([asked.cards, asked.reply]).toEqual([[], expect.stringContaining('Jacana Yard')]);
  const { pending } = await asked.say('yes');
  expect(pending.map(({ inputs }) => inputs['stay.property'])).toEqual(['jacanaCottages']);
});
