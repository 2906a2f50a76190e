import { startServer } from '../lib/testing/server';
import { expectSound } from './support/axe';
import { test } from './support/desk';
import { apiOf, conversationOn, expect } from './support/fixtures';

const WISHES = {
  'trip.arrivalDate': '2099-03-12',
  'trip.departureDate': '2099-03-14',
  'trip.partySize': 2,
  'stay.atmosphere': 'quiet',
  'stay.kind': 'lodge',
};

test('an admin changes a price and closes dates, for every process and past a restart', async ({
  asha,
  server,
  api,
}, { outputDir }) => {
  // It starts three servers.
  test.slow();
  const other = await startServer({ DATABASE_URL: server.env.DATABASE_URL });
  try {
    const { id, state } = await conversationOn(apiOf(other));
    await api('POST', `/conversations/${id}/answers`, { id: 'a', answers: WISHES });
    const offered = async () =>
      (await state()).question.choices.map(({ label, details }) => `${label}: ${details?.[0]}`);
    expect(await offered()).toContain('Fever Tree Lodge: KES 24,000 a night');

    const { page } = asha;
    const row = page.getByRole('listitem', { name: 'Fever Tree Lodge' });
    await page.getByRole('link', { name: 'Catalogue' }).click();
    await asha.button('Change Fever Tree Lodge').click();
    await asha.fill({ Price: '26.500' });
    await expect(page.getByRole('dialog')).toContainText('at most 2 decimals');
    await asha.fill({ Price: '26,500' });
    await expect(row).toContainText(/KES 26,500 a night.*Changed by Asha.*The file has KES 24,000/);
    await expect.poll(offered).toContain('Fever Tree Lodge: KES 26,500 a night');

    await asha.button('Change Fever Tree Lodge').click();
    await asha.button('Close dates').click();
    const range = page.getByRole('group', { name: 'Closed range 2' });
    await range.getByLabel('Closed from').fill('2099-03-10');
    await range.getByLabel('To', { exact: true }).fill('2099-03-12');
    for (const width of [390, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await page.screenshot({ path: `${outputDir}/dialog-${width}.png`, animations: 'disabled' });
      await expectSound(page);
    }
    await asha.button('Save').click();
    await expect(row).toContainText('Tue 10 Mar 2099 to Thu 12 Mar 2099');
    await expect.poll(async () => (await offered()).join()).not.toContain('Fever Tree');
    await api('POST', `/conversations/${id}/answers`, {
      id: 'b',
      answers: { 'stay.property': 'feverTreeLodge', 'stay.book': true },
    });
    const [card] = (await state()).approvals;
    const allowed = await apiOf(other)('POST', `/conversations/${id}/approvals/${card.id}`, {
      granted: true,
    });
    expect(allowed.body.error.message).toContain('isn’t available');

    await server.kill();
    await server.start();
    await asha.open('/ops/catalogue');
    await expect(row).toContainText('KES 26,500');
    for (const width of [390, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await page.screenshot({ path: `${outputDir}/catalogue-${width}.png` });
      await expectSound(page);
    }
    await page.getByRole('searchbox').fill('fever');
    await expect(page.getByRole('list', { name: 'Options' }).getByRole('listitem')).toHaveCount(1);
    await asha.button('Change Fever Tree Lodge').click();
    await asha.button('Back to the file’s values').click();
    await expect(row).toContainText(/KES 24,000 a night.*Put back to the file’s values by Asha/);
    await expect(row).not.toContainText('2099');
  } finally {
    await other.remove();
  }
});

test('an operator has no catalogue page', async ({ ben }) => {
  await expect(ben.page.getByRole('link', { name: 'Catalogue' })).toHaveCount(0);
  await ben.page.goto('/ops/catalogue');
  await expect(ben.page).toHaveURL('/ops');
});

test('only a workflow’s pictures are served, as images that can be cached and can’t run', async ({
  request,
  page,
}) => {
  const path = '/pictures/naivasha/pelican-lodge.svg';
  const headers = (await request.get(path)).headers();
  expect(headers).toMatchObject({
    'content-type': 'image/svg+xml',
    'content-disposition': 'attachment',
    'content-security-policy': expect.stringContaining('sandbox'),
    'cache-control': 'public, max-age=3600',
  });
  expect((await request.get(path, { headers: { 'if-none-match': headers.etag } })).status()).toBe(304);
  for (const other of ['naivasha/none.svg', 'naivasha/..%2Fcover.svg', 'property-claim/pelican-lodge.svg'])
    expect((await request.get(`/pictures/${other}`)).status(), other).toBe(404);
  await page.goto('/ops/sign-in');
  const drawn = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image.naturalWidth / image.naturalHeight;
  }, path);
  expect(drawn).toBe(1.5);
});
