import { expect, test } from 'vitest';
import { readCompanions } from './companions';

test.each([
  ['I am coming with my wife Anna and my son Ben', 'wife Anna, son Ben'],
  ['me and my husband, on Friday', 'husband Husband'],
  ['coming with my friend wanjiru tomorrow', 'friend Wanjiru'],
  ['with my mother-in-law Grace and my daughter May', 'mother-in-law Grace, daughter May'],
  ['Travelling with my kids Tom and Lily', 'child Tom, child Lily'],
  ['My son’s name is José', 'son José'],
  ['We will stay with my sister Ann', ''],
  ['My wife isn’t coming with me', ''],
  ['with my son on Friday', ''],
])('%j names the companions %j', (text, companions) => {
  expect(
    readCompanions(text)
      .map(({ name, relationship }) => `${relationship} ${name}`)
      .join(', '),
  ).toBe(companions);
});
