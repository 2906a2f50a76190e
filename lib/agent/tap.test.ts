import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import { conversationView, storyView } from '@/lib/traveler/views';
import naivasha from '@/lib/workflows/naivasha/workflow';

const viewOf = async ({ conversations, load }, pages) => conversationView(conversations, await load(), pages);

test('a tap needs no model, leaves a receipt and brings the next question', async () => {
  const hosted = scriptedModel([]);
  const trip = await begin(naivasha, { hosted });
  await trip.tap({ type: 'answer', field: 'trip.arrivalDate', text: '2027-03-05' }, { id: 'once' });
  await trip.tap({ type: 'answer', field: 'trip.arrivalDate', text: '2027-03-09' }, { id: 'once' });
  expect(hosted.doStreamCalls).toEqual([]);
  expect(await viewOf(trip)).toMatchObject({
    exchanges: [
      {
        receipt: { lines: [{ verb: 'Saved', parts: ['Fri 5 Mar'] }], offer: 'undo' },
        reply: { text: 'Which day do you leave?' },
      },
    ],
    isAsked: true,
  });
});

test('an edit that leaves the question where it was does not ask it again', async () => {
  const trip = await begin(naivasha);
  await trip.say('hello');
  await trip.tap({ type: 'answer', field: 'stay.kind', text: 'camp' });
  expect((await viewOf(trip)).exchanges.at(-1).reply).toBeUndefined();
});

test.each([
  ['guest.phone', ' 0712 345 678 ', '+254712345678'],
  ['guest.email', 'Ada@Example.com ', 'ada@example.com'],
  ['arrival.flightNumber', 'kq 101', 'KQ101'],
  ['arrival.landingTime', '6:30 pm', '18:30'],
  ['stay.budget', '18,000', { amount: 18_000, currency: 'KES' }],
  ['stay.budget', '$150', { amount: 150, currency: 'USD' }],
  ['stay.amenities', 'Pool, wi-fi', ['pool', 'wifi']],
  ['trip.partySize', '３', 3],
])('an input for %s is read as people type it', async (field, text, value) => {
  const { tap, forms, state } = await begin(naivasha);
  await forms.start('guest');
  await tap({ type: 'answer', field, text });
  expect((await state()).fields[field].value).toEqual(value);
});

test('a bad input comes back with its cause', async () => {
  const { tap } = await begin(naivasha);
  expect((await tap({ type: 'answer', field: 'trip.partySize', text: '41' })).refusal.message).toBe(
    'The party size can be at most 40.',
  );
  expect((await tap({ type: 'answer', field: '__proto__', text: '1' })).refusal.code).toBe('unknown-target');
});

test('a story holds the words, the earlier answers and what relies on the value', async () => {
  const trip = await begin(naivasha);
  await trip.say('We need a transfer', 'm1');
  await trip.say('Actually we’ll drive', 'm2');
  const story = await storyView(trip.conversations, await trip.load(), { field: 'arrival.needsTransfer' });
  expect(story).toMatchObject({
    shown: 'No transfer',
    source: { messageId: 'm2' },
    history: [{ text: 'No transfer' }, { text: 'Transfer wanted', source: { quote: 'We need a transfer' } }],
    dependents: expect.arrayContaining([
      'The checklist item “Airport transfer”',
      'Whether “Flight number” applies',
    ]),
    actions: ['retract', 'undo'],
  });
});

test('undoing a confirmation is told as the return of the hedge', async () => {
  const trip = await begin(naivasha);
  await trip.say('Maybe a lodge');
  await trip.tap({ type: 'answer', field: 'stay.kind', text: 'camp' });
  await trip.tap({ type: 'undo', field: 'stay.kind' });
  const { history } = await storyView(trip.conversations, await trip.load(), { field: 'stay.kind' });
  expect(history.map(({ text }) => text)).toEqual([
    'Undo: Lodge (pencilled in)',
    'Camp',
    'Lodge (pencilled in)',
  ]);
});

test('a long chat is read a page at a time, in whole exchanges', async () => {
  const trip = await begin(naivasha);
  for (let turn = 0; turn < 70; turn++)
    await trip.say(`${(turn % 9) + 1} people, arriving ${(turn % 2) + 10} March`);
  const [page, all] = [await viewOf(trip), await viewOf(trip, 3)];
  expect([page.hasEarlier, all.hasEarlier, all.exchanges.length]).toEqual([true, false, 70]);
  expect(page.exchanges).toEqual(all.exchanges.slice(-page.exchanges.length));
});
