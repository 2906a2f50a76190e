import { expect, test } from 'vitest';
import { sameValue } from './json';

test.each([
  [[4, 7], [7, 4], true],
  [[4, 4], [4, 7], false],
  [[4, 4, 7], [4, 7, 7], false],
  [{ ages: [4, 7], note: undefined }, { ages: [7, 4] }, true],
])('%j beside %j is the same: %s, whichever comes first', (a, b, isSame) => {
  expect([sameValue(a, b), sameValue(b, a)]).toEqual([isSame, isSame]);
});
