import { expectSound } from './support/axe';
import { test, WHOLE_TRIP } from './support/desk';
import { expect, tripOn } from './support/fixtures';

test('a trip is started for someone who phoned, found again, and opened through its link', async ({
  asha,
  elsewhere,
}) => {
  const { page } = asha;
  await asha.open('/ops/conversations');
  await asha.button('Start a conversation').click();
  await asha.fill({
    Name: 'Zoë Otieno',
    Phone: '0712 345 678',
    'Arrival date': '12th March 2099',
    'Party size': 'none',
  });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/party size/i);
  await asha.fill({ 'Party size': 'four' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Zoë Otieno');
  await asha.button('Private link').click();
  const traveler = tripOn(await elsewhere());
  await traveler.open(await page.getByRole('textbox', { name: 'Private link' }).inputValue());
  await expect(traveler.answer('Party size')).toContainText('4 people');

  await page.keyboard.press('Escape');
  await page.keyboard.press('/');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.type('nobody');
  await expect(page.getByText('0 found')).toBeVisible();
  await page.getByRole('searchbox').fill('+254712345678');
  await expect(page).toHaveURL(/q=%2B254712345678/);
  await page.reload();
  await expect(page.getByRole('row').last()).toContainText(/Zoë Otieno.*Thu 12 Mar 2099 · 4 people/);
  const csv = await page.request.get(
    await page.getByRole('link', { name: 'Export CSV' }).getAttribute('href'),
  );
  expect(await csv.text()).toContain('"\'+254 712 345678"');
});

test('staff close and reopen a trip, and a traveler cancels their own', async ({ asha, trip, page }) => {
  await trip.open();
  await trip.say('Can I talk to a person?');
  await asha.open(`/ops/conversations/${trip.id()}`);
  await expect(asha.page).toHaveTitle(/^\(1\)/);
  await asha.button('Close trip').click();
  await asha.button('Close it').click();
  await expect(trip.box).toHaveCount(0);
  await expect(asha.page).toHaveTitle('Conversation · Throughline');
  await asha.button('Reopen').click();
  await expect(trip.box).toBeVisible();

  const chat = page.url();
  await page.goto(`${chat}/summary`);
  await expect(async () => {
    await page.getByRole('button', { name: 'Cancel this trip' }).click();
    await page.getByRole('button', { name: 'Yes, cancel it' }).click({ timeout: 1000 });
  }).toPass();
  await expect(asha.page.getByRole('main')).toContainText('Cancelled');
  await page.goto(chat);
  await expect(page.getByRole('button', { name: 'Reopen it' })).toBeVisible();
});

test('an operator notes, verifies and revises, and can see how each turn and moment stood', async ({
  asha,
  trip,
  page,
}) => {
  await trip.open();
  await trip.say(WHOLE_TRIP);
  await trip.say('Make that 0 people');
  const desk = asha.page;
  await asha.open(`/ops/conversations/${trip.id()}`);
  await desk.keyboard.press('n');
  await asha.fill({ 'Note for staff': 'A regular' });
  await expect(asha.transcript).toContainText('Private note · AshaA regular');
  await tripOn(desk).fact('Arrival date').click();
  await asha.button('Verify').click();
  await expect(trip.fact('Arrival date')).toContainText('Verified');
  await desk.keyboard.press('Escape');

  await desk.getByRole('link', { name: 'Program' }).click();
  await asha.fill({ 'New item in “The basics”': 'Visa letter' });
  await asha.fill({ Reason: 'The embassy asks for one' });
  await expect(trip.item('Visa letter')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('A regular');

  await desk.getByRole('link', { name: 'Timeline' }).click();
  const then = desk.getByRole('region', { name: 'The panels then' });
  await expect(then).toContainText('Visa letter');
  await desk.getByRole('slider').fill('4');
  await expect(desk.getByText('Program version 1')).toBeVisible();
  await expect(then).not.toContainText(/Visa letter|3 people/);

  await desk.getByRole('link', { name: 'Traces' }).click();
  await desk.getByText('Make that 0 people', { exact: true }).click();
  await expect(desk.getByText(/^trip.partySize was refused/)).toBeVisible();
  await desk.locator('summary', { hasText: 'I’m Amina' }).click();
  await expect(desk.getByRole('region', { name: 'Preparation' })).toBeVisible();
});

test('an admin exports a traveler’s data, and erases it by typing the reference', async ({
  asha,
  trip,
  page,
}) => {
  await trip.open();
  await trip.say(WHOLE_TRIP);
  await asha.open(`/ops/conversations/${trip.id()}`);
  await asha.button('Traveler’s data').click();
  const href = await asha.page.getByRole('link', { name: 'Export' }).getAttribute('href');
  const [{ reference, events }] = (await (await asha.page.request.get(href)).json()).conversations;
  expect(events).toContainEqual(expect.objectContaining({ text: WHOLE_TRIP }));
  await asha.fill({ [`To erase it, type ${reference}`]: reference.toLowerCase() });
  await expect(asha.page.getByText('0 found')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('We can’t find that page');
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
]) {
  test(`every view of the desk passes axe, ${colorScheme} at ${width} px`, async ({ asha, trip, page }) => {
    test.slow();
    await trip.open();
    await trip.say(WHOLE_TRIP);
    await page.getByRole('button', { name: 'Allow' }).click();
    await expect(trip.replies.last()).toContainText('is requested');
    await trip.say('Make that five people');
    await trip.say('yes');
    await asha.page.emulateMedia({ colorScheme });
    await asha.page.setViewportSize({ width, height: 900 });
    await expect(asha.tasks).toHaveCount(2);
    const tasks = await asha.tasks.evaluateAll((links) => links.map(({ href }) => href));
    const tabs = ['', 'timeline', 'traces', 'program'].map(
      (tab) => `/ops/conversations/${trip.id()}?tab=${tab}`,
    );
    for (const path of [
      '/ops',
      ...tasks,
      ...tabs,
      '/ops/conversations',
      '/ops/sheet?from=2099-03-12',
      '/ops/overview',
      '/ops/staff',
    ]) {
      await asha.open(path);
      await expect(asha.page.getByText('Loading…')).toHaveCount(0);
      await expectSound(asha.page);
    }
  });
}
