import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

const TRIP = '3 of us, 12 to 14 March, and we need a transfer';

async function after(opening, texts, { isBurst }) {
  const { say, concierge, scope, settled, state } = await begin(naivasha);
  await say(opening);
  if (isBurst)
    await Promise.all(texts.map((text, id) => concierge.send(scope, { id: `m${id}`, text, join: true })));
  else for (const text of texts) await say(text);
  await settled();
  return (await state()).fields;
}

const CASES = [
  [TRIP, ['lands 6:30', 'pm'], 'arrival.landingTime', '18:30'],
  [TRIP, ['budget 200', 'dollars'], 'stay.budget', { amount: 200, currency: 'USD' }],
  [TRIP, ['budget 15k', 'a night'], 'trip.departureDate', '2027-03-14'],
  ['hello', ['2 of us', '3 of us'], 'trip.partySize', 3],
  ['hello', ['3 of us', 'arriving Friday', 'undo'], 'trip.partySize', 3],
  ['hello', ['3 of us', 'make it 5 of us', 'scratch that'], 'trip.partySize', 3],
  ['hello', ['arriving Friday', 'no'], 'trip.arrivalDate', undefined],
  ['3 of us', ['arriving Friday', 'no', 'Saturday'], 'trip.arrivalDate', '2027-03-06'],
  ['3 of us', ['undo', 'arriving Friday'], 'trip.arrivalDate', '2027-03-05'],
];

for (const isBurst of [false, true])
  test.each(CASES)(
    `${isBurst ? 'in a burst' : 'one by one'}, after %j, %j leaves %s as %j`,
    async (opening, texts, field, value) => {
      expect((await after(opening, texts, { isBurst }))[field].value).toEqual(value);
    },
  );

test('words that leave the value as it is are no question for the guide', async () => {
  const { say } = await begin(naivasha);
  await say(TRIP);
  await say('budget 15k');
  expect((await say('per night')).reply).toBe('Would you like somewhere quiet or somewhere lively?');
});

test('words that could answer the open question change the earlier answer only with a yes', async () => {
  const { say } = await begin(naivasha);
  await say('3 of us, arriving on the 12th');
  expect((await say('of April')).fields['trip.arrivalDate'].value).toBe('2027-03-12');
  expect((await say('yes')).fields['trip.arrivalDate'].value).toBe('2027-04-12');
});
