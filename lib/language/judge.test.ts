import { expect, test } from 'vitest';
import { sceneAfter } from '@/lib/testing/scene';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { english } from './english';

/** The quote is the part of `said` in square brackets, or else all of it. */
async function verdictOn(said, address, value, context = {}) {
  const text = said.replace(/[[\]]/g, '');
  const span = said.includes('[') ? [said.indexOf('['), said.indexOf(']') - 1] : [0, text.length];
  const scene = await sceneAfter(naivasha);
  return english.judge({ scene, field: naivasha.fields.get(address), value, text, span, ...context });
}

test.each([
  ['There are three of us', 'trip.partySize', 3, 'checked'],
  ['There are three of us', 'trip.partySize', 4, 'disputed'],
  ['sounds lovely', 'trip.partySize', 9, 'absent'],
  ['half a dozen of us, give or take grandma', 'trip.partySize', 6, 'inferred'],
  ['Wir sind zu dritt', 'trip.partySize', 3, 'inferred'],
  ['Tunafika Ijumaa', 'trip.arrivalDate', '2027-03-05', 'inferred'],
  ['30,000 for the three nights', 'stay.budget', { amount: 10000, currency: 'KES' }, 'inferred'],
  ['We don’t [need a transfer]', 'arrival.needsTransfer', true, 'disputed'],
  ['We arrive on Saturday, not [Friday]', 'trip.arrivalDate', '2027-03-05', 'disputed'],
  ['We leave on [Friday]', 'trip.arrivalDate', '2027-03-05', 'absent'],
  ['sounds lovely', 'guest.name', 'John Smith', 'absent'],
  ['klingt wunderbar', 'guest.name', 'John Smith', 'absent'],
  ['klingt wunderbar', 'guest.email', 'john@example.com', 'absent'],
  ['Mein Flug ist KQ101', 'arrival.flightNumber', 'KQ102', 'absent'],
  ['Meine Nummer ist +254 712 345678', 'guest.phone', '+254712345679', 'absent'],
  ['Ich heiße Jonas Weber', 'guest.name', 'Jonas Weber', 'inferred'],
  ['jonas punkt weber ät example punkt de', 'guest.email', 'jonas.weber@example.de', 'inferred'],
  ['dave dot stokes at example dot com', 'guest.email', 'dave.stokes@example.com', 'checked'],
  ['Es ist jonas.weber@example.de', 'guest.email', 'weber@example.de', 'absent'],
  ['My name is Jonas Weber', 'guest.name', 'Jonas Weber', 'checked'],
])('%j for %s = %j is %s', async (said, field, value, is) => {
  expect((await verdictOn(said, field, value)).is).toBe(is);
});

test.each([
  ['Ich heiße Jonas Weber', 'guest.name', 'Jonas Weber', { field: 'guest.name' }, 'checked'],
  ['yes', 'trip.partySize', 4, { field: 'trip.partySize', proposal: 4 }, 'checked'],
  ['ndiyo', 'trip.partySize', 4, { field: 'trip.partySize', proposal: 4 }, 'checked'],
  [
    '[Ja, das stimmt alles]. Gibt es im Camp WLAN?',
    'trip.partySize',
    4,
    { field: 'trip.partySize', proposal: 4 },
    'checked',
  ],
  [
    '[All bang on], except we will stop one more night',
    'trip.partySize',
    4,
    { field: 'trip.partySize', proposal: 4 },
    'checked',
  ],
  ['nein', 'trip.partySize', 4, { field: 'trip.partySize', proposal: 4 }, 'inferred'],
  ['das ist falsch', 'trip.partySize', 4, { field: 'trip.partySize', proposal: 4 }, 'inferred'],
  ['Да, верно', 'trip.partySize', 4, { field: 'trip.partySize', proposal: 4 }, 'checked'],
  ['はい', 'trip.partySize', 4, { field: 'trip.partySize', proposal: 4 }, 'checked'],
  ['Stimmt das?', 'trip.partySize', 4, { field: 'trip.partySize', proposal: 4 }, 'inferred'],
  ['no', 'trip.partySize', 4, { field: 'trip.partySize', proposal: 4 }, 'absent'],
  ['yes', 'trip.partySize', 5, { field: 'trip.partySize', proposal: 4 }, 'absent'],
  ['no', 'arrival.needsTransfer', true, { field: 'arrival.needsTransfer' }, 'disputed'],
])('%j for %s = %j, in answer to %j, is %s', async (said, field, value, answering, is) => {
  expect((await verdictOn(said, field, value, { answering })).is).toBe(is);
});

test.each([
  ['Lovely. Is that four of you?', 'trip.partySize', 4, 'checked'],
  ['Lovely. Is that four of you?', 'trip.partySize', 5, 'absent'],
  ['Are you 4 or 5?', 'trip.partySize', 5, 'absent'],
  [
    'Shall I put you down as arriving Fri 12 Mar and leaving Sun 14 Mar?',
    'trip.arrivalDate',
    '2027-03-12',
    'inferred',
  ],
  ['How about Fri 12 Mar to Sun 14 Mar?', 'trip.departureDate', '2027-03-14', 'checked'],
  ['How about Fri 12 Mar to Sun 14 Mar?', 'trip.departureDate', '2027-03-15', 'absent'],
])('a yes to the model’s own %j, for %s = %j, is %s', async (lastReply, field, value, is) => {
  expect((await verdictOn('yes', field, value, { answering: { field }, lastReply })).is).toBe(is);
});

const TRANSFER = 'arrival.needsTransfer';

test.each([
  ['Will you be driving yourselves up?', 'yes', TRANSFER, false, 'inferred'],
  ['Are you making your own way from Nairobi?', 'No', TRANSFER, true, 'inferred'],
  ['So no transfer, then?', 'that’s right', TRANSFER, false, 'inferred'],
  ['Would you like a transfer from the airport in Nairobi?', 'yes', TRANSFER, false, 'disputed'],
  ['Would you like an airport transfer?', 'no', TRANSFER, true, 'disputed'],
  ['Noted.', 'yes', TRANSFER, false, 'disputed'],
  ['Two children, noted. And how many adults?', '2', 'trip.partySize', 4, 'inferred'],
  ['How many are in your party?', '2', 'trip.partySize', 4, 'disputed'],
  ['Is that four of you?', 'no', 'trip.partySize', 4, 'absent'],
  ['Is anyone travelling with you?', 'no', 'trip.partySize', 1, 'inferred'],
  ['Would you mind if I kept every kind of place open for now?', 'no', 'stay.kind', 'any', 'inferred'],
  ['And how many nights?', '2', 'trip.departureDate', '2027-03-07', 'inferred'],
  ['How long will you stay?', 'three, I think', 'trip.departureDate', '2027-03-08', 'inferred'],
  ['And how many nights?', 'sounds lovely', 'trip.departureDate', '2027-03-07', 'absent'],
  ['And how many nights?', 'there are 2 of us', 'trip.departureDate', '2027-03-07', 'absent'],
])('after %j, %j for %s = %j is %s', async (lastReply, said, field, value, is) => {
  expect((await verdictOn(said, field, value, { answering: { field }, lastReply })).is).toBe(is);
});

test('a figure gives no date where the question was the one on record', async () => {
  const context = { answering: { field: 'trip.partySize' }, lastReply: 'How many are in your party?' };
  expect((await verdictOn('2', 'trip.departureDate', '2027-03-07', context)).is).toBe('absent');
});

test.each([
  ['Any dietary needs?', 'no', 'trip.partySize', 7, 'absent'],
  ['Any dietary needs?', 'no', TRANSFER, true, 'absent'],
  ['Will you be driving yourselves up?', 'yes', TRANSFER, false, 'inferred'],
])(
  'with another field on record, after %j, %j for %s = %j is %s',
  async (lastReply, said, field, value, is) => {
    const answering = { field: 'guest.name' };
    expect((await verdictOn(said, field, value, { answering, lastReply })).is).toBe(is);
  },
);
