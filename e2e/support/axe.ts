import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** No axe finding of any weight, and no sideways scroll. */
export async function expectSound(page) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
  });
  // A live page that is being refreshed has no title for a moment.
  await expect(async () => {
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual(
      [],
    );
  }).toPass({ timeout: 60_000 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
