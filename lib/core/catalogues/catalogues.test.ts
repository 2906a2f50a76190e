import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { compareOptions, optionCard, searchOptions } from '@/lib/core/views/options';
import { sceneOf } from '@/lib/core/views/scene';
import { begin, NOW } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

const kes = (amount) => ({ amount, currency: 'KES' });

async function tripWith(answers, workflow = naivasha) {
  const trip = await begin(workflow);
  await trip.forms.answer(answers);
  const conversation = await trip.load();
  const scene = sceneOf(conversation.workflow, conversation.state, NOW);
  const field = scene.workflow.fields.get('stay.property');
  const offer = field.offer(scene.answers).map((id) => optionCard(scene, field, id));
  return { ...trip, scene, field, offer, search: (search) => searchOptions(scene, field, search) };
}

test('only what meets every wish is offered, where something does', async () => {
  const { offer } = await tripWith({
    'stay.kind': 'cottage',
    'stay.amenities': ['pool'],
    'trip.partySize': 7,
  });
  expect(offer).toMatchObject([{ value: 'jacanaCottages', unmet: [] }]);
});

test('where nothing does, what is within the budget comes first, and each says what it doesn’t meet', async () => {
  const { offer } = await tripWith({
    'stay.kind': 'lodge',
    'stay.atmosphere': 'quiet',
    'stay.budget': kes(8000),
  });
  expect(offer.slice(0, 2)).toMatchObject([
    { value: 'kingfisherCamp', unmet: ['misses your wish for a lodge and somewhere quiet'] },
    { value: 'colobusCamp', unmet: ['is over the budget of KES 8,000', 'misses your wish for a lodge'] },
  ]);
});

test('a budget in another currency rules nothing out, and that is said', async () => {
  const { offer } = await tripWith({ 'stay.kind': 'lodge', 'stay.budget': { amount: 50, currency: 'USD' } });
  expect(offer[0].unmet).toEqual(['is priced in KES, so it isn’t checked against USD 50']);
});

test.each([
  [{ order: 'cheapest' }, ['colobusCamp', 'papyrusCottage', 'obsidianCottage']],
  [{ order: 'cheapest', isAfresh: true }, ['kingfisherCamp', 'colobusCamp', 'jacanaCottages']],
  [{ budget: kes(15_000) }, ['papyrusCottage', 'colobusCamp']],
  [{ features: ['pool'], people: 8 }, ['feverTreeLodge']],
  [{ cheaperThan: 'papyrusCottage' }, ['colobusCamp']],
  [{ cheaperThan: 'kingfisherCamp' }, []],
])('a search for %j, among quiet places', async (search, ids) => {
  expect((await tripWith({ 'stay.atmosphere': 'quiet' })).search(search).ids).toEqual(ids);
});

test('a comparison marks the rows that differ, and leaves out what none has', async () => {
  const { scene, field } = await tripWith({});
  const { rows } = compareOptions(scene, field, ['papyrusCottage', 'obsidianCottage']);
  expect(rows).toContainEqual({
    label: 'Price',
    cells: ['KES 14,000 a night', 'KES 19,000 a night'],
    differs: true,
  });
  expect(rows).toContainEqual({ label: 'Wi-Fi', cells: ['Yes', 'Yes'], differs: false });
  expect(rows.map(({ label }) => label)).not.toContain('Lodge');
});

test.each([
  ['2027-03-10', '2027-03-12', true],
  ['2027-03-10', '2027-03-13', false],
  ['2027-03-13', '2027-03-15', false],
  ['2027-03-14', '2027-03-15', true],
])('closed on 12 and 13 March, a stay from %s to %s can be requested: %s', async (from, until, isOpen) => {
  const edited = naivasha.withEdits({
    'stay.property': { pelicanLodge: { closed: [{ from: '2027-03-12', to: '2027-03-13' }] } },
  });
  const { approvals, state } = await tripWith(
    {
      'trip.arrivalDate': from,
      'trip.departureDate': until,
      'trip.partySize': 2,
      'stay.property': 'pelicanLodge',
      'stay.book': true,
    },
    edited,
  );
  const { value } = await approvals.decide((await state()).approvals[0].id, true);
  expect(value.refusals.map(({ message }) => message)).toEqual(
    isOpen
      ? []
      : ['Pelican Landing Lodge isn’t available from Fri 12 Mar to Sat 13 Mar, so it can’t be requested.'],
  );
});

const option = (_, index) => ({ id: `o${index}`, label: `Option ${index}` });
test.each([
  [Array.from({ length: 2001 }, option), 'at most 2,000 options'],
  [[option(0, 1), option(0, 1)], 'Two options have the id "o1"'],
  [[{ ...option(0, 1), price: 12 }], 'option 1 (o1.price)'],
  [[{ ...option(0, 1), picture: '../secret.png' }], 'an image in pictures/'],
  [
    [
      { ...option(0, 1), price: kes(1) },
      { ...option(0, 2), price: { amount: 1, currency: 'USD' } },
    ],
    'one currency',
  ],
  ['a.nothing', 'links to "a.nothing"'],
])('a faulty catalogue is refused as it loads (%#)', (options, message) => {
  const fields = { pick: { schema: z.string(), label: 'Pick', catalogue: { options } } };
  expect(() =>
    defineWorkflow({ id: 'w', version: 1, title: 'W', forms: { a: { title: 'A', fields } } }),
  ).toThrow(message);
});

test('a party that needs several rooms sees what it would pay, and is told when that passes the budget', async () => {
  const { offer } = await tripWith({
    'trip.partySize': 5,
    'stay.atmosphere': 'quiet',
    'stay.budget': kes(20_000),
  });
  expect(offer.map(({ value, details, unmet }) => [value, details[0], unmet])).toEqual([
    ['obsidianCottage', 'KES 19,000 a night', []],
    [
      'colobusCamp',
      'KES 9,500 a night, so KES 28,500 for 5',
      ['goes over the budget of KES 20,000 for all 5 of you'],
    ],
  ]);
});

test('the cheapest for five goes by what all five would pay, and only what is within their budget counts as fitting', async () => {
  const { search } = await tripWith({ 'trip.partySize': 5, 'stay.budget': kes(20_000) });
  expect(search({ order: 'cheapest' })).toMatchObject({
    ids: ['kingfisherCamp', 'obsidianCottage', 'jacanaCottages'],
    fitting: 2,
  });
});
