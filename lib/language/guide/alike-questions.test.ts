import { expect, test } from 'vitest';
import { groupAlike } from './alike-questions';

const sizes = (...texts) => groupAlike(texts.map((text) => ({ text }))).map(({ length }) => length);

test.each([
  ['Is there a sauna?', 'do you have SAUNAS'],
  ['Can I bring my drone?', 'Can I bring my drone to the lake?'],
  ['Is there a helicopter?', 'is there a helicoptr'],
  ['What is the price of parking?', 'What does parking cost?'],
  ['Why?', 'why?'],
])('%j and %j are one question', (...texts) => expect(sizes(...texts)).toEqual([2]));

test.each([
  ['Are dogs allowed?', 'Is smoking allowed?'],
  ['Is there a boat?', 'Is there a toilet on the boat?'],
  ['Is there a horse?', 'Is there a house?'],
  ['Why?', 'When?'],
])('%j and %j are two', (...texts) => expect(sizes(...texts)).toEqual([1, 1]));
