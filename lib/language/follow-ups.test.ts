import { expect, test } from 'vitest';
import { defineWorkflow, z } from '@/lib/core/define';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

const BASICS = 'Three of us, 12 to 14 March';
const only = (fields) =>
  defineWorkflow({ id: 'w', version: 1, title: 'W', forms: { a: { title: 'A', fields } } });
const extras = only({
  extras: {
    schema: z.array(z.enum(['bath', 'extra walks'])),
    label: 'Extras',
    question: 'Which extras would you like?',
  },
});
const dog = only({
  breed: { schema: z.string(), label: 'Breed', question: 'What breed is your dog?' },
  age: { schema: z.int(), label: 'Age', question: 'How old is your dog?' },
  size: { schema: z.enum(['small', 'large']), label: 'Size', question: 'Small or large?' },
});
const phone = only({ phone: { schema: z.e164(), label: 'Phone', question: 'What is your number?' } });

async function after(workflow, messages) {
  const { say } = await begin(workflow);
  for (const text of ['hello', ...messages.slice(0, -1)]) await say(text);
  return say(messages.at(-1));
}

test.each([
  [['we got married on 14 June so somewhere around then', 'no, the 13th'], 'trip.arrivalDate', '2027-06-13'],
  [['I finish work on 15 April so the day after that'], 'trip.arrivalDate', undefined],
  [['I finish work on 15 April so the day after that', 'yes'], 'trip.arrivalDate', '2027-04-16'],
  [['We arrive on 12 March and leave the next day'], 'trip.departureDate', '2027-03-13'],
  [['My exams finish on 18 May and we come the next day', 'yes'], 'trip.arrivalDate', '2027-05-19'],
  [['one sec, I’m driving'], 'arrival.needsTransfer', undefined],
  [
    ['also my daughter is coeliac', 'No transfer, 2 of us, 1 to 3 May', 'Fever Tree Lodge', 'yes'],
    'guest.dietary',
    'Coeliac',
  ],
  [[BASICS, 'One of us is vegetarian', 'yes'], 'trip.partySize', 3],
  [[BASICS, 'a lively lodge', 'KQ117, landing at 05:50'], 'stay.property', undefined],
  [['3 to 6 June', 'sorry, I meant July not June', 'yes'], 'trip.departureDate', '2027-07-06'],
  [[BASICS, 'quiet or lively', 'the second one'], 'stay.atmosphere', 'lively'],
  [[BASICS, 'a quiet lodge', 'Perfect'], 'stay.property', 'feverTreeLodge'],
  [[BASICS, 'Fever Tree Lodge', 'no', 'It’s Kev. kev at example dot com'], 'guest.email', 'kev@example.com'],
  [[BASICS, 'Fever Tree Lodge', 'no', 'rose green', 'y'], 'guest.name', 'Rose Green'],
  [[BASICS, 'We went to Mombasa last year, there were 8 of us', 'yes'], 'trip.partySize', 3],
])('after %j, %s is %j', async (messages, field, value) => {
  expect((await after(naivasha, messages)).fields[field].value).toEqual(value);
});

test.each([
  ['none thanks', []],
  ['no', []],
  ['I don’t want any extras', []],
  ['no idea', undefined],
  ['no walks, just the bath', ['bath']],
])('%j answers a list that may be empty with %j', async (text, value) => {
  const { fields, ready } = await after(extras, [text]);
  expect([fields['a.extras'].value, ready]).toEqual([value, value !== undefined]);
});

test('months are no age, and what was saved is not said to be dropped', async () => {
  const { fields, reply } = await after(dog, ['She’s a cocker spaniel, about 18 months old']);
  expect(fields['a.age'].status).toBe('empty');
  expect(reply).not.toContain('haven’t saved');
});

test('a number in a correction picks no option by its place', async () => {
  const { fields } = await after(dog, ['Spaniel', '18', 'No she’s 18 months, not 18 years! So 1']);
  expect([fields['a.age'].value, fields['a.size'].value]).toEqual([1, undefined]);
});

test('a phone number that can’t be read is told why', async () => {
  expect((await after(phone, ['07911 654321'])).reply).toContain('with its country code');
});

test('the last question is not asked again straight after it is put off', async () => {
  expect((await after(phone, ['I don’t know'])).reply).toBe(
    'It’s the last thing I need, so send it whenever you can.',
  );
});
