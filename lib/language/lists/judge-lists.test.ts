import { expect, test } from 'vitest';
import { valueAsText } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { english } from '@/lib/language/english';
import { begin } from '@/lib/testing/begin';
import { clinic } from '@/lib/testing/clinic';
import { sceneAfter } from '@/lib/testing/scene';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';
import claim from '@/lib/workflows/property-claim/workflow';

const GUESTS = { 'trip.guests': [{ name: 'Tom', age: 9 }, { name: 'Lucy' }] };

/** A hosted model quotes all of a message for each write. A null value is a removal. */
async function written(workflow, given, quote, writes) {
  const all = Object.entries(writes).map(([field, value]) => ({ field, value, quote }));
  const record = {
    answers: all.filter(({ value }) => value !== null),
    retractions: all.filter(({ value }) => value === null),
  };
  const { forms, say, load } = await begin(workflow, {
    hosted: scriptedModel([{ input: record }, 'Noted.', 'Noted.', 'Noted.']),
  });
  await forms.answer(given);
  // The built-in model has not stood in.
  expect((await say(quote)).reply).toMatch(/^Noted\./);
  const { answers } = (await load()).state;
  return (address) => {
    const { value, source } = answers[address] ?? {};
    return value === undefined ? undefined : `${valueAsText(value)}${source.inferred ? ' (inferred)' : ''}`;
  };
}

test.each([
  ['John (44), Anna (41)', 'John', '44', ['John', '44']],
  ['John (44), Anna (41)', 'John', '41', ['John', undefined]],
  ['John is forty-four', 'John', '44', ['John', '44']],
  ['John and Anna', 'John', '44', ['John', undefined]],
  ['John and Anna', 'Peter', '44', [undefined, undefined]],
  ['John ist vierundvierzig', 'John', '44', ['John (inferred)', '44 (inferred)']],
  ['John was born in 1983', 'John', '44', ['John (inferred)', '44 (inferred)']],
])('from %j, a new guest %s of %s is saved as %j', async (said, name, age, saved) => {
  const at = await written(naivasha, {}, said, {
    'trip.guests.new1.age': age,
    'trip.guests.new1.name': name,
  });
  expect([at('trip.guests.1.name'), at('trip.guests.1.age')]).toEqual(saved);
});

test.each([
  ['Lucy is 7', 'trip.guests.2.age', '7', '7'],
  ['Lucy is 7', 'trip.guests.2.age', '8', undefined],
  ['Tom is 10 and Lucy is 7', 'trip.guests.2.age', '10', undefined],
  ['Lucy is vegan', 'trip.guests.2.diet', 'vegan', 'vegan'],
  ['Lucy is vegan', 'trip.guests.2.diet', 'halal', 'halal (inferred)'],
  ['Lucy is vegan', 'trip.guests.1.diet', 'vegan', 'vegan (inferred)'],
  ['I have no email', 'guest.email.none', 'true', 'yes'],
  ['Ich habe keine Mailadresse', 'guest.email.none', 'true', 'yes (inferred)'],
  ['sounds lovely', 'guest.email.none', 'true', undefined],
  ['add a guest', 'trip.guests.more', 'yes', 'yes'],
])('from %j, %s = %s is saved as %j', async (said, field, value, saved) => {
  expect((await written(naivasha, GUESTS, said, { [field]: value }))(field)).toBe(saved);
});

test.each([
  ['Lucy isn’t coming', undefined],
  ['Lucy kommt nicht mit', undefined],
  ['Tom isn’t coming', 'Lucy'],
  ['Lucy is 7', 'Lucy'],
])('a removal of Lucy that quotes %j leaves %j', async (said, left) => {
  expect((await written(naivasha, GUESTS, said, { 'trip.guests.2': null }))('trip.guests.2.name')).toBe(left);
});

test('a whole list is judged value by value', async () => {
  const items = [
    { name: 'Sofa', cost: '£800' },
    { name: 'TV', cost: 500 },
    { name: 'Laptop', cost: 900 },
  ];
  const at = await written(claim, {}, 'Sofa £800, TV £450', { 'loss.items': JSON.stringify(items) });
  const saved = ['1.name', '1.cost', '2.name', '2.cost', '3.name', '3.cost'].map((key) =>
    at(`loss.items.${key}`),
  );
  expect(saved).toEqual(['Sofa', '800 GBP', 'TV', undefined, undefined, undefined]);
});

test('a whole list that only adds someone drops nobody', async () => {
  const at = await written(naivasha, GUESTS, 'add Peter, 12', {
    'trip.guests': '[{"name":"Peter","age":12}]',
  });
  expect(['1.name', '2.name', '3.name', '3.age'].map((key) => at(`trip.guests.${key}`))).toEqual([
    'Tom',
    'Lucy',
    'Peter',
    '12',
  ]);
});

test('two flights in one sentence are each saved as said', async () => {
  const writes = {
    'arrival.flightNumber': 'KQ101',
    'arrival.landingTime': '06:30',
    'arrival.flights.new1.number': 'BA65',
    'arrival.flights.new1.day': '2027-03-06',
    'arrival.flights.new1.time': '21:00',
    'arrival.flights.new1.passengers': '3',
  };
  const said = 'two of us come on KQ101 at 06:30 and the other three on BA65 on Saturday at 21:00';
  const given = {
    'trip.partySize': 5,
    'trip.arrivalDate': '2027-03-05',
    'trip.departureDate': '2027-03-08',
    'stay.property': 'feverTreeLodge',
    'arrival.needsTransfer': true,
  };
  const at = await written(naivasha, given, said, writes);
  expect(Object.keys(writes).map((field) => at(field.replace('new1', '1')))).toEqual(Object.values(writes));
});

test.each([
  ['nuts, latex', 'nuts, latex'],
  ['penicillin', undefined],
])('from "I’m allergic to nuts and latex", the words %j are saved as %j', async (value, saved) => {
  const at = await written(clinic, {}, 'I’m allergic to nuts and latex', { 'patient.allergies': value });
  expect(at('patient.allergies')).toBe(saved);
});

test.each([
  [claim, 'loss.items.new1.cost', '£1,200', { amount: 1200, currency: 'GBP' }],
  [naivasha, 'arrival.flights.new1.number', 'ba 65', 'BA65'],
  [naivasha, 'arrival.flights.new1.time', '9pm', '21:00'],
  [naivasha, 'trip.guests.new1.age', 'nine', 9],
])('a value of an entry is parsed as its kind is (%#)', async (workflow, address, text, value) => {
  const scene = await sceneAfter(workflow);
  expect(english.parse(fieldAt(scene, address), text, scene)).toEqual(value);
});

test.each([
  ['There are 7 of us. Four land on KQ101, and the rest on BA65 at 21:00', '3', '3 (inferred)'],
  ['7 of us, four on KQ101 and the rest on BA65', '3', '3 (inferred)'],
  ['the others come on BA65 at 21:00', '3', '3 (inferred)'],
  ['everyone else is on BA65', '3', '3 (inferred)'],
  ['my brother and his wife are on BA65', '2', '2 (inferred)'],
  ['BA65 at 21:00', '3', undefined],
  ['two of us are on BA65', '3', undefined],
])('from %j, %s passengers on the further flight are saved as %j', async (said, passengers, saved) => {
  const at = await written(
    naivasha,
    { 'trip.partySize': 7, 'arrival.needsTransfer': true, 'arrival.flightNumber': 'KQ101' },
    said,
    {
      'arrival.flights.new1.number': 'BA65',
      'arrival.flights.new1.passengers': passengers,
    },
  );
  expect(at('arrival.flights.1.passengers')).toBe(saved);
});

test('a date is kept though a later sentence repeats it, and “the same day” is inferred', async () => {
  const said =
    'Seven of us, 5 to 8 March, and we need picking up. Three of us land on KQ101 at 6:30 am on the 5th, and the rest come on ET318 at 1:10 pm the same day.';
  const answers = [
    { field: 'trip.arrivalDate', value: '2027-03-05', quote: '5 to 8 March' },
    { field: 'arrival.flights.new1.number', value: 'ET318', quote: 'ET318' },
    { field: 'arrival.flights.new1.day', value: '2027-03-05', quote: 'the same day' },
  ];
  const { forms, say } = await begin(naivasha, { hosted: scriptedModel([{ input: { answers } }, 'Noted.']) });
  await forms.answer({ 'arrival.needsTransfer': true });
  expect((await say(said)).fields).toMatchObject({
    'trip.arrivalDate': { value: '2027-03-05' },
    'arrival.flights.1.day': { value: '2027-03-05', source: { inferred: true } },
  });
});
