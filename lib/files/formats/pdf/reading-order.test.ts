import { expect, test } from 'vitest';
import { inReadingOrder } from './reading-order';

/** Letters 6 points wide, from `column` on, with `step` columns between them. */
const drawn = (text, column, step = 1) =>
  [...text].map((letter, index) => {
    const left = 6 * (column + index * step);
    return { text: letter, direction: 1, size: 10, left, right: left + 6, baseline: 0, isSpaced: false };
  });

test('where no spaces are drawn, a gap as wide as a letter is a space and not a new cell', () => {
  expect(inReadingOrder([...drawn('05', 0), ...drawn('MAR', 3), ...drawn('06:30', 9)])).toBe('05 MAR\t06:30');
});

test('a flight’s number stays whole in a line that runs leftwards', () => {
  expect(inReadingOrder([...drawn('טיסה', 9, -1), ...drawn('101', 2), ...drawn('KQ', 0)])).toBe('KQ101 טיסה');
});
