import { expect, test } from 'vitest';
import { wayBack } from './way-back';

test.each([
  ['/ops?of=a&task=flag-3&_rsc=1x', '/ops?of=a&task=flag-3'],
  ['/studio', '/studio'],
  ['//example.com/ops', '/ops'],
  ['/\\example.com/ops', '/ops'],
  ['javascript:alert(1)', '/ops'],
  ['/ops/../link/secret', '/ops'],
  ['/ops/sign-in?next=/ops/sign-in', '/ops'],
  [['/studio', '/ops'], '/ops'],
])('after sign-in, %j leads to %s', (asked, path) => {
  expect(wayBack(asked)).toBe(path);
});
