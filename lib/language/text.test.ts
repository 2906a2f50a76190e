import { expect, test } from 'vitest';
import { mask, matchesOf, within, wordsOf } from './text';

test('a span holds only the words that lie wholly inside it', () => {
  const words = wordsOf('one two three four');
  const inside = (start, end) => within({ start, end }, words).map(({ text }) => text);
  expect([inside(4, 13), inside(5, 17), inside(0, 18), inside(3, 4)]).toEqual([
    ['two', 'three'],
    ['three'],
    ['one', 'two', 'three', 'four'],
    [],
  ]);
});

test('masking keeps the length, however the spans lie', () => {
  const spans = [
    { start: 8, end: 20 },
    { start: 1, end: 5 },
    { start: 2, end: 3 },
    { start: 4, end: 6 },
  ];
  expect(mask('0123456789', spans)).toBe('0#####67##');
});

test.each([/\w+/g, /(?=\S)|,/gu, /x*/gu])('%s matches as it does with matchAll, each time', (pattern) => {
  const text = 'a 😀, xx😀';
  const expected = [...text.matchAll(pattern)];
  expect([matchesOf(text, pattern), matchesOf(text, pattern)]).toEqual([expected, expected]);
});
