import { expect, test } from 'vitest';
import { begin, NOW } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

async function after(texts, { isBurst }) {
  const trip = await begin(naivasha);
  await trip.forms.start('guest');
  await trip.say('hello');
  if (isBurst) await trip.burst(texts);
  else for (const text of texts) await trip.say(text);
  await trip.settled();
  return trip;
}

for (const isBurst of [false, true]) {
  const how = isBurst ? 'in a burst' : 'one by one';

  test.each([
    ['we dont want', 'a lodge', 'stay.kind', 'lodge'],
    ['3 of us, and anything but', 'a camp', 'stay.kind', 'camp'],
    ['last time we stayed at...', 'a lodge', 'stay.kind', 'lodge'],
    ['how far is it from', 'the camp', 'stay.kind', 'camp'],
    ['we can’t come on', 'Friday', 'trip.arrivalDate', '2027-03-05'],
    ['somewhere not too', 'lively', 'stay.atmosphere', 'lively'],
    ['we dont', 'need the airport pickup', 'arrival.needsTransfer', false],
    ['the name is', 'David Kim', 'guest.name', 'David Kim'],
    ['12 to 14', 'march', 'trip.departureDate', '2027-03-14'],
    ['grace.w@', 'example.com', 'guest.email', 'grace.w@example.com'],
    ['maybe on', 'Friday', 'trip.arrivalDate', '2027-03-05'],
  ])(`${how}, after %j, %j takes a yes`, async (first, rest, field, value) => {
    const { state, say } = await after([first, rest], { isBurst });
    expect((await state()).fields[field].value).toBeUndefined();
    expect((await say('yes')).fields[field].value).toBe(value);
  });

  test.each([
    ['airport pickup', 'not needed', 'arrival.needsTransfer', true, false],
    ['me my husband and', 'our two boys', 'trip.partySize', 2, 4],
    ['we are 4', 'kids and 2 adults', 'trip.partySize', 4, 6],
    ['my name is Peter', 'Otieno', 'guest.name', 'Peter', 'Peter Otieno'],
    ['email is jo@example.co', '.ke', 'guest.email', 'jo@example.co', 'jo@example.co.ke'],
  ])(`${how}, what %j saved is changed by %j, on a yes`, async (first, rest, field, half, whole) => {
    const { state, say } = await after([first, rest], { isBurst });
    expect((await state()).fields[field].value).toBe(half);
    expect((await say('yes')).fields[field].value).toBe(whole);
  });

  test.each([
    [['we are arriving on', 'Friday']],
    [['what time is check in', 'Friday']],
    [['whats the weather like', 'Friday']],
    [['I hope so', 'Friday']],
    [['who would I talk to', 'yes, Friday']],
    [['I don’t know what I want.', 'Friday']],
    [['we dont want', 'sorry, we arrive Friday']],
    [['we dont want', 'never mind', 'Friday']],
  ])(`${how}, %j saves the date at once`, async (texts) => {
    const { state } = await after(texts, { isBurst });
    expect((await state()).fields['trip.arrivalDate'].value).toBe('2027-03-05');
  });
}

test('a message that broke off counts for a burst that follows its reply', async () => {
  const { burst, settled, state } = await after(['we dont want'], { isBurst: false });
  await burst(['a lodge', '3 of us']);
  await settled();
  const { fields } = await state();
  expect([fields['stay.kind'].value, fields['trip.partySize'].value]).toEqual([undefined, 3]);
});

test.each([
  ['3 of us', 'my mother is quite old'],
  ['3 of us', 'lovely weather here'],
  ['two of us want to climb Longonot', 'bananas'],
  ['my name is Peter', 'thanks'],
  ['my name is Peter', 'zxcv qwer'],
  ['my name is Peter Otieno', 'bananas'],
])('after %j, %j proposes nothing', async (first, second) => {
  const { say, store, id } = await after([first], { isBurst: false });
  const proposals = async () => (await store.log.read(id, { types: ['change-proposed'] })).length;
  const before = await proposals();
  await say(second);
  expect(await proposals()).toBe(before);
});

test('the second half of a date is not proposed as another date too', async () => {
  const { say } = await after(['we arrive friday the', '12th of march'], { isBurst: false });
  const { fields } = await say('yes');
  expect([fields['trip.arrivalDate'].value, fields['trip.departureDate'].value]).toEqual([
    '2027-03-12',
    undefined,
  ]);
});

test('after a long pause, a message stands alone', async () => {
  const { concierge, scope, settled, state } = await begin(naivasha);
  const sentAt = new Date(Date.parse(NOW) - 600_000).toISOString();
  await concierge.send(scope, { id: 'm1', text: 'we dont want', sentAt });
  await settled();
  await concierge.send(scope, { id: 'm2', text: 'a lodge' });
  await settled();
  expect((await state()).fields['stay.kind'].value).toBe('lodge');
});

test('a guest’s message is not the rest of the traveler’s sentence', async () => {
  const { concierge, scope, settled, state } = await after(['we dont want'], { isBurst: false });
  await concierge.send({ ...scope, actor: { ...scope.actor, isGuest: true } }, { id: 'm1', text: 'a lodge' });
  await settled();
  expect((await state()).fields['stay.kind'].value).toBe('lodge');
});
