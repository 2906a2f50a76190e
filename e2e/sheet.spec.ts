import { test, WHOLE_TRIP } from './support/desk';
import { expect } from './support/fixtures';

const DIET =
  'Vegetarian, no dairy, no eggs, no shellfish, no sesame, and a severe allergy to peanuts and cashews';
/** A4 at 96 dots an inch, less Chromium's margins. */
const PAPER = 718;

const sizeOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());

test('the sheet cuts nothing off, on screen or on A4, and one day can be printed and exported', async ({
  asha,
  trip,
  page,
  api,
}, { outputDir }) => {
  await trip.open();
  await trip.say(WHOLE_TRIP);
  await page.getByRole('button', { name: 'Allow' }).click();
  await expect(trip.replies.last()).toContainText('is requested');
  await trip.say('My mother uses a wheelchair');
  await trip.say('Sorry, we now arrive on 11 March 2099');
  await trip.say('yes');
  await asha.open(`/ops/conversations/${trip.id()}`);
  await asha.page.getByRole('button', { name: /^Diet/ }).click();
  await asha.page.getByRole('dialog').getByLabel(/Diet/).last().fill(DIET);
  await asha.page.keyboard.press('Enter');
  await expect(trip.answer(/^Diet/)).toContainText('Vegetarian');

  const flights = [{ number: 'BA65', day: '2099-03-13', time: '21:00', passengers: 1 }];
  await api('POST', `/conversations/${trip.id()}/answers`, {
    id: 'a',
    answers: { 'arrival.flights': flights },
  });

  await asha.open('/ops/sheet?from=2099-03-09');
  await asha.page.getByRole('link', { name: 'Only this day' }).click();
  const table = asha.page.getByRole('table');
  await expect(table.locator('tbody')).toHaveText([/Wed 11 Mar.*cashews.*BA65.*21:00.*wheelchair/]);
  const csv = await asha.page.request.get(
    await asha.page.getByRole('link', { name: 'Export CSV' }).getAttribute('href'),
  );
  expect(await csv.text()).toMatch(/"2099-03-11",.*"Amina Wekesa",,3,.*BA65.*wheelchair/);

  for (const [media, width] of [
    ['screen', 1280],
    ['screen', 390],
    ['print', PAPER],
  ]) {
    await asha.page.emulateMedia({ media });
    await asha.page.setViewportSize({ width, height: 800 });
    await asha.page.screenshot({ path: `${outputDir}/sheet-${width}.png` });
    expect(
      await table
        .locator('td')
        .evaluateAll((cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length),
    ).toBe(0);
  }
  expect((await sizeOf(table)).right).toBeLessThanOrEqual(PAPER);

  await page.goto(`${page.url()}/summary`);
  await expect(page.getByRole('main')).toContainText(/Also noted.*wheelchair/);
});
