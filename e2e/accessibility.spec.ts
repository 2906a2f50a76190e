import { expectSound } from './support/axe';
import { expect, REFERENCE, test } from './support/fixtures';

for (const [width, height] of [
  [1440, 900],
  [390, 844],
]) {
  for (const colorScheme of ['light', 'dark']) {
    test(`no axe finding and no sideways scroll at ${width} px, ${colorScheme}`, async ({ page, trip }) => {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      await trip.open();
      await expectSound(page);

      await trip.say(REFERENCE);
      await expectSound(page);
      await trip.say(`Two nights, any kind of place. We’ll drive, so forget flight KQ101. ${'x'.repeat(90)}`);
      await trip.say('Our flight is BA65');
      await expect(trip.box).toBeInViewport();
      await expectSound(page);

      if (width < 1000) await page.getByRole('button', { name: /Your trip/ }).click();
      await expect(trip.held('Flight number')).toBeVisible();
      await expectSound(page);
      await trip.answer('Party size').click();
      await expect(trip.story).toContainText('three of us');
      await expectSound(page);
      await trip.story.getByRole('button', { name: 'Show in chat' }).click();
      await expect(page.locator('mark')).toBeInViewport();

      for (const path of ['/', '/guide/naivasha/the-lake', '/c/unknown']) {
        await page.goto(path);
        await expectSound(page);
      }
    });
  }
}

test('the keyboard alone answers a question and edits a value, and keeps its place', async ({
  page,
  trip,
}) => {
  async function tabTo(target, key = 'Tab') {
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`The keyboard does not reach ${target}.`);
  }
  await trip.open();
  await page.keyboard.type('Arriving Friday for two nights\n');
  await expect(trip.replies).toHaveCount(1);

  await tabTo(trip.control('2 people'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(trip.control('Quiet')).toBeVisible();
  await expect(page.locator(':focus')).toContainText('Quiet');
  await page.keyboard.press('Tab');
  await expect(trip.control('Quiet')).toBeFocused();

  await tabTo(trip.answer('Party size'));
  await page.keyboard.press('Enter');
  await tabTo(trip.story.getByRole('button', { name: '4 people' }));
  await page.keyboard.press('Space');
  await expect(trip.answer('Party size')).toContainText('4 people');
  await page.keyboard.press('Escape');
  await expect(trip.answer('Party size')).toBeFocused();
});
