import { expect, test } from 'vitest';
import { openAgency } from '@/lib/testing/returning';
import { takeOut } from './take-out';

async function outcomeOf(text, request) {
  const trip = await openAgency();
  const taken = takeOut((await (await trip()).load()).workflow, text, request);
  return taken.is === 'named' ? taken.rest : taken.is;
}

const BOTH = 'Vegetarian, allergic to peanuts';

test.each([
  [BOTH, 'Forget that I’m vegetarian', 'Allergic to peanuts'],
  [BOTH, 'Remember that I’m not vegetarian any more', 'Allergic to peanuts'],
  [BOTH, 'Forget the peanut allergy', 'Vegetarian'],
  [BOTH, 'Forget my allergy', 'Vegetarian'],
  [BOTH, 'Forget that I’m vegetarian and allergic to peanuts', ''],
  ['I’m vegetarian and allergic to peanuts', 'Forget that I’m vegetarian', 'I’m allergic to peanuts'],
  ['My son is vegan and allergic to eggs', 'Forget that my son is vegan', 'My son is allergic to eggs'],
  ['Allergic to peanuts and sesame', 'Forget the peanut allergy', 'Allergic to sesame'],
  ['Allergic to peanuts, eggs and shellfish', 'Forget the eggs', 'Allergic to peanuts and shellfish'],
  ['Allergic to peanuts, eggs and shellfish', 'Forget peanuts, and eggs', 'Allergic to shellfish'],
  ['Allergic to nuts, allergic to sesame', 'Forget the sesame allergy', 'Allergic to nuts'],
  ['Allergic to peanuts, vegetarian', 'Forget the peanuts', 'Vegetarian'],
  ['We like a pool and need wifi', 'Forget the pool', 'We need wifi'],
  ['We like a pool and need wifi', 'Forget the wifi', 'We like a pool'],
  ['We like a quiet lodge with a pool', 'Forget the pool', 'We like a quiet lodge'],
  ['We don’t like boats or buses', 'Forget the boats', 'We don’t like buses'],
  ['No boats or buses', 'Forget the boats', 'No buses'],
  ['I always want somewhere quiet, and a pool is a must', 'Forget the quiet', 'A pool is a must'],
  ['I travel with my mother', 'Forget about my mother', ''],
  ['vegetariana, alérgica al marisco', 'Olvida que soy vegetariana', 'Alérgica al marisco'],
])('of %j, %j leaves %j', async (text, request, rest) => {
  expect(await outcomeOf(text, request)).toBe(rest);
});

test.each([
  'Please forget that I am vegetarian. The peanut allergy still stands.',
  'forget the vegetarian part. Keep the allergy.',
  'Forget vegetarian and keep the peanut allergy',
  'Keep the peanut allergy, but forget that I’m vegetarian',
  'Forget vegetarian, not the peanuts',
  'Forget that I’m vegetarian, I’m only allergic to peanuts',
  'Forget that I’m vegetarian and just remember the peanut allergy',
  'Forget that I’m vegetarian. Remember the peanuts though',
  'Don’t forget the peanuts, but forget that I’m vegetarian',
  'Forget that I’m vegetarian because it’s only the peanuts that matter',
])('what %j says to keep is not forgotten', async (request) => {
  expect(await outcomeOf(BOTH, request)).toBe('Allergic to peanuts');
});

test.each([
  ['Allergic to nuts, allergic to sesame', 'Forget the allergy'],
  [BOTH, 'Forget that, but keep the allergy'],
  ['Nut and sesame allergy', 'Forget the sesame allergy'],
  ['I’m not vegan but allergic to nuts', 'Forget the vegan bit'],
  ['I eat anything but fish', 'Forget that I eat anything'],
  ['I’m a vegetarian who is allergic to nuts', 'Forget that I’m vegetarian'],
])('%j is not cut on %j, as what is left could mislead', async (text, request) => {
  expect(await outcomeOf(text, request)).toBe('unclear');
});
