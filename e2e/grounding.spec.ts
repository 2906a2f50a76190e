import { expectSound } from './support/axe';
import { WHOLE_TRIP } from './support/desk';
import { conversationOn, expect, running, test, withServer } from './support/fixtures';
import { startRecorder } from './support/recorder';

const UNSURE = 'two of us want to climb Longonot';

test('a proposal saves nothing until its chip is tapped, and outlasts a reload', async ({ trip, page }) => {
  await trip.open();
  await expect(await trip.say(UNSURE)).toContainText('Is that 2 of you?');
  await expect(trip.receipts).toHaveCount(0);
  await trip.open(page.url());
  await expectSound(page);
  await trip.control(/^Yes/).click();
  await expect(trip.answer('Party size')).toContainText('2 people');
});

test('a card whose input is flagged can’t be allowed, on the page or through the API', async ({
  trip,
  page,
  api,
}) => {
  await trip.open();
  await trip.say(WHOLE_TRIP);
  await trip.say('We arrive on 13 March 2099 instead');
  const allow = page
    .getByRole('article', { name: 'Airport transfer' })
    .getByRole('button', { name: 'Allow' });
  await expect(allow).toBeDisabled();

  const path = `/conversations/${trip.id()}`;
  const { id, warnings } = (await api('GET', path)).body.approvals.at(-1);
  expect(warnings).toMatchObject([{ field: 'arrival.pickupDate', blocks: true }]);
  expect((await api('POST', `${path}/approvals/${id}`, { granted: true })).status).toBe(409);

  await trip.say('yes');
  await expect(allow).toBeEnabled();
});

test('a relay gets the receipt and the choices, and no word of controls', async ({ api }) => {
  const { say } = await conversationOn(api);
  const { question } = (await say('1', UNSURE)).body.state;
  const { receipt, state } = (await say('2', question.choices[0].text)).body;
  expect(state.fields['trip.partySize'].value).toBe(2);
  expect(JSON.stringify(receipt)).toContain('2 people');
  expect((await say('3', 'flarn blorp')).body.reply).toMatch(/^(?!.*(controls|panels)).*haven’t saved/s);
});

const hosted = test.extend({
  model: running(startRecorder),
  server: ({ model }, use) => withServer(model.settings, use),
});

hosted(
  'an inferred value is marked, and is read back before the trip is ready',
  async ({ trip, page, model }) => {
    await trip.open();
    model.answers.push({ field: 'trip.partySize', value: '3', quote: 'zu dritt' });
    await trip.say('Wir sind zu dritt');
    await expect(trip.receipts.last()).toContainText('Inferred');
    await expect(trip.answer('Party size')).toContainText(/inferred/i);

    const rest = [
      ['trip.arrivalDate', '2099-03-12', '12 March 2099'],
      ['trip.departureDate', '2099-03-14', '14 March 2099'],
      ['stay.property', 'feverTreeLodge', 'Fever Tree Lodge'],
      ['arrival.needsTransfer', 'false', 'No transfer'],
      ['guest.name', 'Jonas Weber', 'My name is Jonas Weber'],
      ['guest.email', 'jonas@example.com', 'My email is jonas@example.com'],
    ];
    model.answers.push(...rest.map(([field, value, quote]) => ({ field, value, quote })));
    await trip.say(
      '12 March 2099 to 14 March 2099. Fever Tree Lodge. No transfer. My name is Jonas Weber. My email is jonas@example.com',
    );
    await expect(trip.replies.last()).toContainText('Party size: 3 people. Have I got this right?');
    await expect(page.getByRole('banner')).not.toContainText('Ready');
    await expectSound(page);

    await trip.control(/^Yes/).click();
    await expect(page.getByRole('banner')).toContainText('Ready');
    await expect(trip.answer('Party size')).not.toContainText(/inferred/i);
  },
);
