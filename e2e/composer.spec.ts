import { WHOLE_TRIP } from './support/desk';
import { expect, test } from './support/fixtures';

test('the composer follows the direction of its text, and an Enter that ends a composition sends nothing', async ({
  trip,
}) => {
  await trip.open();
  await trip.say('Hello');
  await trip.box.fill('نحن ثلاثة');
  await expect(trip.box).toHaveCSS('direction', 'rtl');
  await trip.box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true });
  await expect(trip.box).toHaveValue('نحن ثلاثة');
  await trip.box.dispatchEvent('keydown', { key: 'Enter', keyCode: 13, bubbles: true });
  await expect(trip.box).toHaveValue('');
});

test('a card in doubt keeps its value on one line, and one whose answer to Allow is lost does not complain', async ({
  trip,
  page,
}, { outputDir }) => {
  const card = page.getByRole('article', { name: 'Airport transfer' });
  await trip.open();
  await trip.say(WHOLE_TRIP);
  await trip.say('Sorry, we now arrive on 13 March 2099');
  await expect(card).toContainText('may be out of date');
  for (const width of [390, 1024]) {
    await page.setViewportSize({ width, height: 800 });
    await card.screenshot({ path: `${outputDir}/card-${width}.png` });
    expect((await card.getByRole('definition').first().boundingBox()).height).toBeLessThan(30);
  }
  await trip.say('yes');
  await page.route('**/c/*', async (route) => {
    await route.fetch();
    await route.abort();
  });
  const lost = page.waitForEvent('requestfailed', (request) => request.method() === 'POST');
  await card.getByRole('button', { name: 'Allow' }).click();
  await lost;
  await expect(card).toContainText('has not confirmed it yet');
  await expect(card).not.toContainText('try again');
});
