import { describe, expect, test } from 'vitest';
import { kennel } from '@/lib/testing/kennel';
import { sceneAfter } from '@/lib/testing/scene';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { english } from './english';

async function read(workflow, text, { asked, given } = {}) {
  const reading = english.read(text, await sceneAfter(workflow, given), { answering: { field: asked } });
  const answers = (isProposed) =>
    Object.fromEntries(
      reading.operations
        .filter(({ type, unsure = false }) => type === 'answer' && unsure === isProposed)
        .map(({ field, value }) => [field, value]),
    );
  return { ...reading, saved: answers(false), proposed: answers(true) };
}

describe('the open question comes first, in a workflow without cues', () => {
  const pounds = { amount: 2000, currency: 'GBP' };
  test.each([
    ['dog.size', 'he’s a large labrador', { 'dog.size': 'large' }],
    ['dog.age', 'she’s 4', { 'dog.age': 4 }],
    ['dog.neutered', 'No she isn’t', { 'dog.neutered': false }],
    ['dog.vet', 'Dr Patel at Oak Vets', { 'dog.vet': 'Dr Patel at Oak Vets' }],
    ['dog.chip', 'ab 123456', { 'dog.chip': 'AB123456' }],
    ['dog.allergies', 'chicken, wheat and dairy', { 'dog.allergies': 'chicken, wheat and dairy' }],
    ['dog.jabbed', 'Christmas Day', { 'dog.jabbed': '2026-12-25' }],
    ['dog.records', 'I’ve emailed them', { 'dog.records': true }],
    ['dog.worth', 'two thousand pounds', { 'dog.worth': pounds }],
    ['dog.worth', '2 grand', { 'dog.worth': pounds }],
    ['stay.from', '12 to 16 March', { 'stay.from': '2027-03-12', 'stay.until': '2027-03-16' }],
    ['stay.from', 'Friday morning', { 'stay.from': '2027-03-05' }],
    ['stay.from', 'Can you do Thursday', { 'stay.from': '2027-03-04' }],
    ['stay.from', 'Thursday?', { 'stay.from': '2027-03-04' }],
    ['stay.suite', 'colobus', { 'stay.suite': 'colobus' }],
    [
      'owner.name',
      'Jane Mwangi, jane@example.com',
      { 'owner.name': 'Jane Mwangi', 'owner.email': 'jane@example.com' },
    ],
    [
      'owner.email',
      'Jane Mwangi, jane@example.com',
      { 'owner.name': 'Jane Mwangi', 'owner.email': 'jane@example.com' },
    ],
    ['dog.vet', 'Why do you need that?', {}],
    ['stay.from', 'Are you open on Sunday?', {}],
  ])('to %s, %j saves %j', async (asked, text, saved) => {
    expect((await read(kennel, text, { asked, given: { 'dog.name': 'Rex' } })).saved).toEqual(saved);
  });
});

describe('an empty field', () => {
  test.each([
    ['My wife and I are bringing our two kids', { 'trip.partySize': 4 }],
    [
      'We get in on 12 March for two nights',
      { 'trip.arrivalDate': '2027-03-12', 'trip.departureDate': '2027-03-14' },
    ],
    ['A quiet cottage please', { 'stay.atmosphere': 'quiet', 'stay.kind': 'cottage' }],
    ['We’re driving down', { 'arrival.needsTransfer': false }],
  ])('takes %j', async (text, saved) => {
    expect((await read(naivasha, text)).saved).toEqual(saved);
  });

  test.each([
    ['people who are not counted', 'three of us plus Wanjiru and her lot', 'trip.partySize'],
    ['an offset', 'we arrive some time after 12 March', 'trip.arrivalDate'],
    ['another subject', 'my sister’s email is anna@example.com', 'guest.email'],
    ['part of the party', 'two of us want to climb Longonot', 'trip.partySize'],
    ['another sense', 'I want to lodge a complaint', 'stay.kind'],
    ['the past', 'we emailed you on Monday', 'trip.arrivalDate'],
    ['a supposition', 'what if we came on Friday?', 'trip.arrivalDate'],
  ])('is not filled over %s: %j', async (_, text, field) => {
    expect((await read(naivasha, text)).saved).not.toHaveProperty([field]);
  });

  test('is proposed where something unread could change it', async () => {
    expect((await read(naivasha, 'three of us plus Wanjiru and her lot')).proposed).toHaveProperty([
      'trip.partySize',
    ]);
  });
});

describe('a settled answer', () => {
  const given = { 'trip.arrivalDate': '2027-03-12', 'trip.partySize': 2, 'arrival.needsTransfer': true };
  test.each([
    ['make it Saturday 13 March', { 'trip.arrivalDate': '2027-03-13' }],
    ['we arrive on 13 March', { 'trip.arrivalDate': '2027-03-13' }],
    ['sorry, three of us', { 'trip.partySize': 3 }],
    ['we’d like to visit Hell’s Gate on Saturday', {}],
    ['we’ll take an uber back to the airport', {}],
    ['a table for four at dinner would be lovely', {}],
  ])('after %j changes by %j', async (text, saved) => {
    expect((await read(naivasha, text, { given })).saved).toEqual(saved);
  });
});

test('a reading names what it left unread, and which answers are plain', async () => {
  expect(await read(naivasha, 'There are three of us. The zebra ate my homework.')).toMatchObject({
    plainAnswers: ['trip.partySize'],
    unread: ['The zebra ate my homework'],
  });
});
