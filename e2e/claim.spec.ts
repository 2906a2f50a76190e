import { test } from './support/desk';
import { expect } from './support/fixtures';

test('a claim has its own words for its people and its outcomes, and a theft goes with its reference', async ({
  asha,
  trip,
  page,
}, { outputDir }) => {
  await trip.open('/?workflow=property-claim');
  await trip.say('We were burgled last night. My policy is HP1234567.');
  await trip.say('I’m Dana Whitfield, dana@example.com, and it comes to £900');
  await trip.say('The crime reference is CR123456');
  const card = page.getByRole('article', { name: 'Claim' });
  await expect(card).toContainText('CR123456');
  await card.getByRole('button', { name: 'Allow' }).click();
  await expect(card).toContainText('Submitted');

  await asha.tasks.click();
  await expect(asha.task).toContainText(/The claimant has allowed.*CR123456/);
  await asha.page.screenshot({ path: `${outputDir}/task.png` });
  await asha.task.getByText('Refused', { exact: true }).click();
  await asha.fill({ 'Why not': 'The door was left open.' });
  await asha.button('Confirm').click();

  await expect(card).toContainText('Refused');
  await expect(card.getByRole('button')).toHaveCount(0);
  await expect(trip.replies.last()).toContainText(/has refused your claim.*door was left open/);
  await page.screenshot({ path: `${outputDir}/chat.png` });
  for (const tab of ['', '?tab=timeline']) {
    await asha.open(`/ops/conversations/${trip.id()}${tab}`);
    await expect(asha.page.getByRole('main')).toContainText(/claimant.*CR123456/);
    await expect(asha.page.getByRole('main')).not.toContainText(/traveler|supplier/i);
  }

  await page.goto(`${page.url()}/summary`);
  await expect(page.getByRole('region', { name: 'Decided' })).toContainText(/Refused.*door was left open/);
  await expect(page.getByRole('region', { name: 'Still open' })).not.toContainText(/refused|assess|repair/i);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.screenshot({ path: `${outputDir}/summary.png`, fullPage: true });
});
