import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { scriptedModel } from '@/lib/testing/scripted-model';
import naivasha from '@/lib/workflows/naivasha/workflow';

/** A trip whose model makes one given `record` call for each message. */
async function trip() {
  const moves = [];
  const hosted = scriptedModel(moves);
  const begun = await begin(naivasha, { hosted });
  async function record(text, input, id) {
    moves.push({ input }, 'Done.');
    const state = await begun.say(text, id);
    return { ...state, ...hosted.doStreamCalls.at(-1).prompt.at(-1).content[0].output.value };
  }
  return { ...begun, record };
}

const party = (value, quote) => ({ answers: [{ field: 'trip.partySize', value, quote }] });

test('a write records who, through which channel, when and from which words', async () => {
  const { record, clock } = await trip();
  const { fields, saved } = await record(
    'Hi.  We’re THREE   people. The dog stays behind.',
    party('3', "we're three people"),
    'm1',
  );
  expect(saved).toEqual(['trip.partySize']);
  expect(fields['trip.partySize'].source).toEqual({
    actor: { kind: 'model' },
    channel: 'chat',
    at: clock.now,
    messageId: 'm1',
    quote: 'We’re THREE   people',
    span: [5, 25],
  });
});

test.each([
  ['invented', 'three of us'],
  ['empty', ''],
  ['part of a number', '3'],
])('a quote that is %s is refused', async (_, quote) => {
  const { record } = await trip();
  const { fields, refused } = await record('We arrive on 13 March', party('3', quote));
  expect(refused).toMatchObject([{ code: 'no-quote', target: 'trip.partySize' }]);
  expect(fields['trip.partySize'].status).toBe('empty');
});

test('the concierge’s own words are no quote', async () => {
  const { record } = await trip();
  await record('Hello', {});
  expect((await record('Hm', party('3', 'Done'))).refused).toMatchObject([{ code: 'no-quote' }]);
});

test.each([
  ['trip.arrivalDate', '2027-03-06', 'arriving Friday'],
  ['trip.partySize', '4', 'three of us'],
  ['arrival.needsTransfer', 'yes', 'we don’t want a transfer'],
  ['stay.kind', 'camp', 'no camps'],
])('a value for %s has to agree with a quote that the readers understand', async (field, value, quote) => {
  const { record } = await trip();
  const { fields, refused } = await record(quote, { answers: [{ field, value, quote }] });
  expect(refused).toMatchObject([{ code: 'contradicts-quote' }]);
  expect(fields[field].status).toBe('empty');
});

test('a value from words that the readers don’t understand is marked as inferred until it is confirmed', async () => {
  const { record, tap, state } = await trip();
  const { fields } = await record('Tuko watatu', party('3', 'watatu'));
  expect(fields['trip.partySize']).toMatchObject({ value: 3, source: { inferred: true } });
  await tap({ type: 'answer', field: 'trip.partySize', text: '3' });
  expect((await state()).fields['trip.partySize'].source.inferred).toBeUndefined();
});

test('old words can’t overrule a later correction', async () => {
  const { record, forms } = await trip();
  await record('three of us', party('3', 'three of us'));
  await forms.answer({ 'trip.partySize': 5 });
  const { fields, refused } = await record('thanks', party('3', 'three of us'));
  expect(refused).toMatchObject([{ code: 'stale' }]);
  expect(fields['trip.partySize'].value).toBe(5);
});

test('numbers, booleans and nulls in a call mean what they plainly say', async () => {
  const { record } = await trip();
  const answers = [
    { field: 'trip.partySize', value: 3, quote: 'three of us', tentative: null },
    { field: 'arrival.needsTransfer', value: false, quote: 'driving' },
    { field: 'stay.amenities', value: ['pool', 'wifi'], quote: 'pool and wifi' },
  ];
  const { fields } = await record('three of us, driving, pool and wifi', { answers, facts: null });
  expect(answers.map(({ field }) => fields[field].value)).toEqual([3, false, ['pool', 'wifi']]);
});

test('a fact under a field’s key passes that field’s checks', async () => {
  const { record } = await trip();
  const fact = {
    text: 'Big party',
    key: 'partySize',
    value: '400',
    tentative: true,
    quote: 'maybe 400 of us',
  };
  expect(await record('maybe 400 of us', { facts: [fact] })).toMatchObject({
    refused: [{ code: 'invalid-value' }],
    facts: [],
  });
});
