import { expect, test } from 'vitest';
import { defineWorkflow, money, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

const TRIP = '3 of us, 12 to 14 March, and we need a transfer';

async function after(opening, texts, { isBurst }) {
  const { say, burst, settled, state } = await begin(naivasha);
  await say(opening);
  if (isBurst) await burst(texts);
  else for (const text of texts) await say(text);
  await settled();
  return (await state()).fields;
}

const CASES = [
  [TRIP, ['lands 6:30', 'pm'], 'arrival.landingTime', '18:30'],
  [TRIP, ['budget 200', 'dollars'], 'stay.budget', { amount: 200, currency: 'USD' }],
  [TRIP, ['budget 15k', 'a night'], 'trip.departureDate', '2027-03-14'],
  ['3 of us', ['we come on the 15th', 'of April'], 'trip.arrivalDate', '2027-04-15'],
  ['3 of us', ['arriving 12 March', 'sorry, 4 of us'], 'trip.arrivalDate', '2027-03-12'],
  ['3 of us', ['arriving 12 March', 'sorry, 4 of us'], 'trip.partySize', 4],
  [TRIP, ['flight KQ101', 'sorry, we are 4'], 'arrival.flightNumber', 'KQ101'],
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

test.each([
  ['3 of us', 'arriving Friday', 'next week', 'trip.arrivalDate', '2027-03-05', '2027-03-12'],
  ['arriving 12 March', '3 nights', 'sorry 2', 'trip.departureDate', '2027-03-15', '2027-03-14'],
  [TRIP, 'make it 3 nights', 'leave it as it was', 'trip.departureDate', '2027-03-15', '2027-03-14'],
  [TRIP, 'flight KQ101', 'oops 110', 'arrival.flightNumber', 'KQ101', 'KQ110'],
  [TRIP, 'make it 3 nights', 'sorry, 4', 'trip.departureDate', '2027-03-15', '2027-03-16'],
  [TRIP, 'make it 3 nights', 'nvm leave it', 'trip.departureDate', '2027-03-15', '2027-03-14'],
])(
  'after %j and %j, %j may be meant for another field, so it takes a yes',
  async (opening, first, second, field, before, after) => {
    const { say } = await begin(naivasha);
    await say(opening);
    await say(first);
    expect((await say(second)).fields[field].value).toBe(before);
    expect((await say('yes')).fields[field].value).toBe(after);
  },
);

test('an amount for several nights is not taken for one night’s', async () => {
  const { say } = await begin(naivasha);
  await say(TRIP);
  expect((await say('budget is about 15k for both nights')).fields['stay.budget'].value).toBeUndefined();
});

test('to turn a proposal down undoes nothing', async () => {
  const fields = await after('arriving 12 March', ['3 nights', 'sorry 2', 'no, leave it as it was'], {
    isBurst: false,
  });
  expect(fields['trip.departureDate'].value).toBe('2027-03-15');
});

const printing = defineWorkflow({
  id: 'printing',
  version: 1,
  title: 'Order booklets',
  currency: { code: 'GBP' },
  forms: {
    job: {
      title: 'Your order',
      fields: {
        copies: { schema: z.int(), label: 'Copies', question: 'How many copies do you need?' },
        pages: { schema: z.int(), label: 'Pages', question: 'How many pages is the booklet?' },
        budget: { schema: money(), label: 'Budget', question: 'What is your budget?' },
      },
    },
  },
  goals: {
    order: {
      title: 'Order',
      items: { all: { title: 'Details', answers: ['job.copies', 'job.pages', 'job.budget'] } },
    },
  },
});

const pounds = (amount) => ({ amount, currency: 'GBP' });

test.each([
  ['150 copies | can you do 20 more copies', { copies: 170 }],
  ['150 copies | another 20 copies please', { copies: 170 }],
  ['150 copies | 10 copies fewer', { copies: 140 }],
  ['150 copies | make it 200 copies or more', { copies: 200 }],
  ['budget is £450 | 540 sorry fat fingers', { copies: undefined, budget: pounds(450) }],
  ['budget is £450 | 540 sorry fat fingers | yes', { copies: undefined, budget: pounds(540) }],
  ['budget is £450 | 540 sorry, and 32 pages', { pages: 32, budget: pounds(450) }],
  ['budget is £450 | no the budget is 540', { budget: pounds(540) }],
])('%s leaves %j', async (texts, values) => {
  const { say, state, load } = await begin(printing);
  for (const text of texts.split(' | ')) await say(text);
  const { fields } = await state();
  expect(Object.keys(values).map((key) => fields[`job.${key}`].value)).toEqual(Object.values(values));
  expect((await load()).state.items['order.all'].status).not.toBe('declined');
});
