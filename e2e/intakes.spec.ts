import { expectSound } from './support/axe';
import { test, WHOLE_TRIP } from './support/desk';
import { expect, tripOn } from './support/fixtures';

// Each story is long, and most have axe look at several of its screens.
test.describe.configure({ timeout: 180_000 });

const PHONE = { width: 390, height: 844 };
const WEEKEND =
  'I’m Amina Wekesa, amina@example.com. Four of us, 12 March 2099 to 14 March 2099. No transfer.';

const button = (place, name) => place.getByRole('button', { name, exact: true });

/** Fills in a list's form by its labels, and sends it. */
async function addEntry(place, values) {
  const form = place.getByRole('form', { name: /^New / });
  for (const [label, value] of Object.entries(values)) await form.getByLabel(label).fill(value);
  await form.getByRole('button', { name: /^Add / }).click();
  return form;
}

async function addEntries(place, ...entries) {
  for (const values of entries) {
    const form = await addEntry(place, values);
    await expect(form.getByLabel(Object.keys(values)[0])).toHaveValue('');
  }
}

test('a family lists its guests, compares two places, gets a total, books, drops a guest and sees the review', async ({
  asha,
  trip,
  page,
}, { outputDir }) => {
  const shoot = (name, on = page) => on.screenshot({ path: `${outputDir}/${name}.png` });
  await trip.open();
  await trip.say(WEEKEND.replace('Four', 'Five'));
  await trip.say('The guests are Amina (41), John (44), Ben (12), Tom (9) and Lucy (7)');
  await expect(trip.answer(/^Guests/)).toContainText('5 listed');

  await trip.say('Compare Fever Tree Lodge and Papyrus Cottage');
  const table = page.getByRole('table', { name: /^Compared/ });
  await expect(table.getByRole('row', { name: /^Price/ })).toHaveText(/KES 24,000.*KES 14,000/);
  await expect(table).toContainText('Sleeps 4, not 5');
  await expectSound(page);
  await shoot('comparison');
  await page.setViewportSize(PHONE);
  await expectSound(page);
  await shoot('comparison-phone');
  await page.setViewportSize({ width: 1440, height: 900 });
  await button(table, 'Choose Fever Tree Lodge').click();
  await expect(button(table, 'Chosen Fever Tree Lodge')).toBeVisible();

  await trip.say('What will it cost?');
  const quote = page.getByRole('article', { name: 'Your quote' });
  await expect(quote).toHaveText(/3 rooms × 2 nights × KES 24,000.*TotalKES 144,000.*holds until/);
  await expectSound(page);
  await shoot('quote');

  await trip.say('Book it');
  const card = page.getByRole('article', { name: 'Stay' });
  await expect(card).toHaveText(/KES 144,000.*3 rooms × 2 nights.*Lucy \(age 7\)/);
  await shoot('permission');
  await button(card, 'Allow').click();
  await expect(trip.item('Stay confirmation')).toContainText('Requested');

  await trip.say('Lucy isn’t coming');
  await trip.control(/^Yes/).click();
  await expect(trip.answer(/^Guests/)).toContainText('4 listed');
  await trip.control('Yes, 4 people').click();
  const review = card.filter({ hasText: 'Being checked' });
  await expect(review).toHaveText(/was KES 144,000 now KES 96,000.*Removed: Lucy \(age 7\)/);
  await expect(quote).toBeHidden();
  await page.getByText('Your quote has been updated since this reply').click();
  await expect(quote).toContainText('TotalKES 96,000');
  await expectSound(page);
  await shoot('review');

  await asha.tasks.filter({ hasNotText: 'to confirm' }).click();
  await expect(asha.task).toHaveText(/3 rooms.*2 rooms.*Removed: Lucy \(age 7\)/);
  await expectSound(asha.page);
  await shoot('flag', asha.page);
});

test('a stay is chosen from all the places, priced and booked by taps alone, and its quote prints', async ({
  trip,
  page,
}, { outputDir }) => {
  const shoot = (name, options) => page.screenshot({ path: `${outputDir}/${name}.png`, ...options });
  await trip.open();
  await trip.say(`${WEEKEND} A quiet lodge, up to 8,000 a night.`);
  await expect(trip.control(/^Colobus Hollow Camp/)).toContainText('Is over the budget of KES 8,000');
  await expect(trip.answer(/^Your quote/)).toContainText('Needs the property');
  await shoot('offer');

  await page.setViewportSize(PHONE);
  await shoot('offer-phone');
  await trip.control(/^Show all/).click();
  const all = page.getByRole('dialog', { name: 'Property' }).last();
  await all.getByLabel('Order').selectOption('Highest price first');
  await all.getByLabel('Search').fill('papyrus');
  await expect(all.getByRole('status')).toHaveText('1 found');
  await expectSound(page);
  await shoot('all-phone');
  await all.getByRole('button', { name: /^Papyrus Cottage/ }).click();
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(trip.answer(/^Your quote/)).toContainText('KES 28,000');

  await trip.answer(/^Property/).click();
  await trip.story.getByRole('button', { name: /^Show all/ }).click();
  await expect(all.getByRole('status')).toContainText('found');
  await shoot('all');
  await all.getByRole('button', { name: /^Fever Tree Lodge/ }).click();
  await expect(trip.answer(/^Your quote/)).toContainText('KES 96,000');
  await shoot('choice');
  await page.keyboard.press('Escape');

  await trip.answer(/^Your quote/).click();
  await expect(trip.story).toHaveText(/TotalKES 96,000.*Made from/);
  await expectSound(page);
  await shoot('quote-story');
  await button(trip.story, 'Book the stay').click();
  await button(page.getByRole('article', { name: 'Stay' }), 'Allow').click();
  await expect(trip.item('Stay confirmation')).toContainText('Requested');

  await page.goto(`${page.url()}/summary`);
  await expectSound(page);
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 720, height: 1000 });
  await expect(
    page.getByRole('region', { name: 'Your quote' }).getByRole('row', { name: /^Total/ }),
  ).toHaveText('TotalKES 96,000');
  await shoot('print', { fullPage: true });
});

test('a group on two flights gets two transfers', async ({ trip, page }, { outputDir }) => {
  await trip.open();
  await trip.say(WHOLE_TRIP);
  await trip.answer(/^Further flights/).click();
  const flight = { 'Pick-up date': '2099-03-12', 'Landing time': '14:10', Passengers: '1' };
  const form = await addEntry(trip.story, { 'Flight number': 'the late one', ...flight });
  await expect(form.getByLabel('Flight number')).toHaveAccessibleDescription(
    'A flight number looks like KQ101.',
  );
  await expect(form.getByLabel('Flight number')).toBeFocused();
  await expect(form.getByLabel('Landing time')).toHaveValue('14:10');
  await expectSound(page);
  await page.screenshot({ path: `${outputDir}/form.png` });
  await addEntries(trip.story, { 'Flight number': 'ba 65' });
  await page.keyboard.press('Escape');

  const first = page.getByRole('article', { name: 'Airport transfer', exact: true });
  const second = page.getByRole('article', { name: 'Airport transfer (BA65)' });
  await expect(first).toHaveText(/KQ101.*Number on the first flight2 people/);
  await expect(second).toHaveText(/Flight numberBA65Landing time14:10Passengers1 person/);
  await page.screenshot({ path: `${outputDir}/cards.png` });
  for (const card of [first, second]) {
    await button(card, 'Allow').click();
    await expect(card).toContainText('Requested');
  }
  await expect(trip.item('Transfer confirmation (BA65)')).toContainText('Requested');
});

test('a claim’s items add up to its estimate, and its policy is looked up', async ({ trip, page }, {
  outputDir,
}) => {
  await trip.open('/?workflow=property-claim');
  await trip.say('A pipe burst yesterday. My policy is HP1234567.');
  await expect(trip.answer(/^Policy terms/)).toHaveText(/25,000.*250.*Looked up today/);

  await trip.answer(/^Damaged items/).click();
  await addEntries(trip.story, { Item: 'Sofa', Cost: '£600.10' }, { Item: 'Rug', Cost: '300.20' });
  await page.keyboard.press('Escape');
  await expect(trip.answer(/^Estimate/)).toHaveText(/900\.30.*Worked out from the damaged items/);
  await expect(trip.answer(/^Most that can be paid/)).toContainText('650.30');
  await page.screenshot({ path: `${outputDir}/claim.png` });

  await page.setViewportSize(PHONE);
  await page.getByRole('button', { name: /Your claim/ }).click();
  await trip.answer(/^Estimate/).click();
  await expect(trip.story.getByRole('textbox')).toHaveCount(0);
  await trip.story.getByRole('button', { name: /^Damaged items/ }).click();
  await expect(trip.story.getByRole('button', { name: /^Rug/ })).toBeVisible();
  await expectSound(page);
  await page.screenshot({ path: `${outputDir}/list-phone.png` });
});

test('an operator adds to a list, changes a value, removes an entry and takes that back', async ({
  asha,
  trip,
}, { outputDir }) => {
  await trip.open();
  await trip.say(WEEKEND);
  await asha.open(`/ops/conversations/${trip.id()}`);
  const { answer, story } = tripOn(asha.page);
  await answer(/^Guests/).click();
  await addEntries(story, { Name: 'Tom', Age: '8' }, { Name: 'Lucy', Diet: 'vegan' });
  await asha.page.screenshot({ path: `${outputDir}/list.png` });

  await story.getByRole('button', { name: /^Tom/ }).click();
  await story.getByRole('button', { name: /^Age/ }).click();
  await story.getByRole('spinbutton').fill('9');
  await button(story, 'Save').click();
  await expect(trip.answer(/^Tom/)).toContainText('age 9');
  await expect(story).toHaveText(/History9 Asha.*8 Asha/);

  await button(story, 'Back to Tom').click();
  await expect(button(story, 'Remove')).toBeVisible();
  await expectSound(asha.page);
  await asha.page.screenshot({ path: `${outputDir}/entry.png` });
  await button(story, 'Remove').click();
  await expect(trip.answer(/^Guests/)).toContainText('1 listed');
  await button(story, 'Undo').click();
  await expect(trip.answer(/^Tom/)).toContainText('age 9');
});
