import { expect, test } from 'vitest';
import { begin } from '@/lib/testing/begin';
import naivasha from '@/lib/workflows/naivasha/workflow';

async function after(texts, { isBurst }) {
  const trip = await begin(naivasha);
  await trip.say('hello');
  if (isBurst)
    await Promise.all(
      texts.map((text, id) => trip.concierge.send(trip.scope, { id: `m${id}`, text, join: true })),
    );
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
    ['maybe on', 'Friday', 'trip.arrivalDate', '2027-03-05'],
  ])(`${how}, after %j, %j takes a yes`, async (first, rest, field, value) => {
    const { state, say } = await after([first, rest], { isBurst });
    expect((await state()).fields[field].value).toBeUndefined();
    expect((await say('yes')).fields[field].value).toBe(value);
  });

  test.each([
    [['we are arriving on', 'Friday']],
    [['what time is check in', 'Friday']],
    [['I don’t know what I want.', 'Friday']],
    [['we dont want', 'sorry, we arrive Friday']],
    [['we dont want', 'never mind', 'Friday']],
  ])(`${how}, %j saves the date at once`, async (texts) => {
    const { state } = await after(texts, { isBurst });
    expect((await state()).fields['trip.arrivalDate'].value).toBe('2027-03-05');
  });
}

test('a message that broke off counts for a burst that follows its reply', async () => {
  const { concierge, scope, settled, state } = await after(['we dont want'], { isBurst: false });
  await Promise.all(
    ['a lodge', '3 of us'].map((text, id) => concierge.send(scope, { id: `m${id}`, text, join: true })),
  );
  await settled();
  const { fields } = await state();
  expect([fields['stay.kind'].value, fields['trip.partySize'].value]).toEqual([undefined, 3]);
});
