import { expect, test } from 'vitest';
import { pageOf, sectionsOf } from '@/lib/testing/sections';

test.each([
  ['lines that stand alone', 'Lodge\n\nParking\n\nIt is free.\n\nPets\n\nNo dogs.'],
  ['lines above their text', 'Lodge\n\nParking:\nIt is free.\n\nPets:\nNo dogs.'],
  ['lines with no blank ones between', 'Lodge\n\nParking\nIt is free.\nPets\nNo dogs.'],
  ['underlined', 'Lodge\n=====\nParking\n-------\nIt is free.\n\nPets\n----\nNo dogs.'],
  ['numbered', 'Lodge\n\n1. Parking\nIt is free.\n\n2. Pets\nNo dogs.'],
])('headings in plain text may be %s', async (_, text) => {
  expect(await pageOf('a.txt', text)).toMatchObject({
    title: 'Lodge',
    passages: [
      { heading: 'Parking', text: 'It is free.' },
      { heading: 'Pets', text: 'No dogs.' },
    ],
  });
});

test.each([
  'Q: Is there parking?\nA: Yes\nQ: Can I bring\na dog?\nA: No, as animals graze\non the lawn.',
  'Question 1: Is there parking?\n\nAnswer: Yes\n\nQuestion 2: Can I bring a dog?\n\nAnswer: No, as animals graze on the lawn.',
  'Is there parking?\nYes\n\nCan I bring a dog?\nNo, as animals graze on the lawn.',
  'Is there parking?\n\nYes\n\nCan I bring a dog?\n\nNo, as animals graze on the lawn.',
])('a question heads its answer: %j', async (text) => {
  expect(await sectionsOf('a.txt', text)).toEqual([
    ['Is there parking?', 'Yes'],
    ['Can I bring a dog?', 'No, as animals graze on the lawn.'],
  ]);
});

test('a file of one question keeps it as the heading', async () => {
  expect(await sectionsOf('a.txt', 'Q: Is there parking?\nA: Yes.')).toEqual([['Is there parking?', 'Yes.']]);
});

test('a label above questions is their parent', async () => {
  const text = 'Payment\n\nCards?\nYes.\n\nCash?\nNo.\n\nRooms\nAre they quiet?\nVery.';
  expect((await sectionsOf('a.txt', text)).map(([heading]) => heading)).toEqual([
    'Payment: Cards?',
    'Payment: Cash?',
    'Rooms: Are they quiet?',
  ]);
});

test('with no headings, each paragraph is a section, and keeps its list', async () => {
  expect(
    await sectionsOf(
      'a.txt',
      'Parking is free. Ask at the gate.\n\nYou will need these:\n\n• A hat\n• Water',
    ),
  ).toEqual([
    ['Parking is free', 'Parking is free. Ask at the gate.'],
    ['You will need these', 'You will need these:\n\n- A hat\n- Water'],
  ]);
});
