import { expect, test } from 'vitest';
import { passHatK } from './play-scenarios';

test('pass^k is the chance that k runs, drawn from those made, all passed', () => {
  expect([1, 2, 3, 4].map((k) => passHatK(3, 4, k))).toEqual([3 / 4, 1 / 2, 1 / 4, 0]);
  expect([passHatK(4, 4, 4), passHatK(0, 4, 1)]).toEqual([1, 0]);
});
