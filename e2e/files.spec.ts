import { randomBytes } from 'node:crypto';
import { PDFDocument } from 'pdf-lib';
import sharp from 'sharp';
import { lockedPdf, pdfOf, photo } from '../lib/testing/sample-files';
import { API_KEY } from '../lib/testing/server';
import { ticketOf } from '../lib/testing/tickets';
import { expectSound } from './support/axe';
import { test } from './support/desk';
import { expect, running, tripOn, withServer } from './support/fixtures';
import { ownAddress } from './support/host-site';
import { startSupplier } from './support/supplier';

const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };

const ticket = () => pdfOf([ticketOf({ leaves: '05 Mar 2099', lands: '06 Mar 2099', back: '09 Mar 2099' })]);
const named = (name, buffer) => ({
  name,
  buffer,
  mimeType: name.endsWith('.pdf') ? 'application/pdf' : 'image/jpeg',
});

async function pick(page, button, ...files) {
  const choosing = page.waitForEvent('filechooser');
  await button.click();
  await (await choosing).setFiles(files);
  return choosing;
}
const clipOn = (page) => page.getByRole('button', { name: 'Attach files' });
const widthsOf = (pictures) =>
  pictures.evaluateAll((all) =>
    all.map(({ naturalWidth, naturalHeight }) => `${naturalWidth}×${naturalHeight}`),
  );

test('a PDF ticket goes from the first message to the transfer card, and staff verify it side by side', async ({
  page,
  trip,
  asha,
  elsewhere,
}, { outputDir }) => {
  await trip.open();
  await pick(page, clipOn(page), named('ticket.pdf', await ticket()));
  await trip.send('We’re three and need a transfer. Here’s my ticket');
  const card = page.getByRole('article', { name: 'From your ticket' });
  await expect(card).toContainText(/Fri 6 Mar 2099.*KQ101.*06:30/);
  await expect(page.getByRole('main')).not.toContainText('KQ100');
  await expect(trip.answer('Flight number')).not.toContainText('KQ101');
  await card.getByText('Where it says so').click();
  await page.screenshot({ path: `${outputDir}/card.png` });
  await expectSound(page);
  await card.getByRole('button', { name: 'Yes, that’s right' }).click();
  await expect(page.getByRole('article', { name: 'Airport transfer' })).toContainText(
    /Fri 6 Mar 2099.*KQ101.*06:30.*3 people/,
  );

  await trip.answer('Landing time').click();
  await expect(trip.story).toContainText(/“KQ101 London.*06:30”.*ticket.pdf.*page 1.*Confirmed by you/);
  await page.screenshot({ path: `${outputDir}/story.png` });
  const href = await trip.story.getByRole('link', { name: 'ticket.pdf' }).getAttribute('href');
  const own = await page.request.get(href);
  expect(own.headers()).toMatchObject({
    'content-disposition': 'attachment; filename="ticket.pdf"',
    'content-security-policy': expect.stringContaining('sandbox'),
    'x-content-type-options': 'nosniff',
  });
  expect((await own.body()).equals(await ticket())).toBe(true);

  const stranger = await elsewhere();
  await tripOn(stranger).open();
  await tripOn(stranger).say('Two of us');
  const fileId = href.split('/').at(-1);
  for (const path of [
    href,
    `${href}?as=thumbnail`,
    `/c/${tripOn(stranger).id()}/files/${fileId}`,
    `/files/${trip.id()}/${fileId}?token=x`,
  ])
    expect((await stranger.request.get(path)).status(), path).toBe(404);

  await asha.open(`/ops/conversations/${trip.id()}`);
  await asha.page
    .getByRole('region', { name: 'Form steps' })
    .getByRole('button', { name: /^Flight number/ })
    .click();
  await asha.button('Check against a file').click();
  const picture = asha.page.getByRole('img', { name: 'ticket.pdf, page 1' });
  await expect.poll(() => picture.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(800);
  await asha.page.screenshot({ path: `${outputDir}/side-by-side.png` });
  await expectSound(asha.page);
  await asha.button('It matches: verify').click();
  await expect(asha.page.getByRole('dialog').first()).toContainText(
    /Verified.*Checked against.*ticket.pdf.*Asha/,
  );
  await asha.page.screenshot({ path: `${outputDir}/verified.png` });
  await asha.page.keyboard.press('Escape');

  await pick(asha.page, clipOn(asha.page), named('Voucher №7.pdf', await pdfOf(['Your voucher'])));
  await asha.reply('Here is your voucher.');
  await page.keyboard.press('Escape');
  const saving = page.waitForEvent('download');
  await trip.replies
    .last()
    .getByRole('link', { name: /Voucher №7.pdf/ })
    .click();
  expect((await saving).suggestedFilename()).toBe('Voucher №7.pdf');
  await expect(asha.page.getByLabel('Message to the traveler')).toHaveValue('');
});

const withSupplier = test.extend({
  supplier: running(startSupplier),
  server: async ({ supplier }, use) => withServer({ ...supplier.settings, ...(await ownAddress()) }, use),
});

withSupplier(
  'a claim takes two photos on a phone, and they reach the supplier and the operator’s decision',
  async ({ browser, server, supplier, asha, request }, { outputDir }) => {
    const page = await (await browser.newContext({ ...PHONE, baseURL: server.url })).newPage();
    const trip = tripOn(page);
    await page.goto('/?workflow=property-claim', { waitUntil: 'networkidle' });
    await trip.say('A pipe burst yesterday. My policy is HP1234567.');
    await trip.say('I’m Dana Whitfield, dana@example.com, and it comes to £900');

    const upright = await photo({
      colour: 'peru',
      orientation: 6,
      hasLocation: true,
      width: 4000,
      height: 3000,
    });
    const camera = await pick(page, trip.control('Take a photo'), named('ceiling.jpg', upright));
    expect(await camera.element().getAttribute('capture')).toBe('environment');
    await expect(trip.receipts.last()).toContainText('ceiling.jpg');
    await pick(page, clipOn(page), named('floor.jpg', await photo()));
    await trip.box.fill('And here’s a photo of the floor');
    await page.screenshot({ path: `${outputDir}/tray.png` });
    await expectSound(page);
    await page.getByRole('button', { name: 'Send', exact: true }).click();

    const card = page.getByRole('article', { name: 'Claim' });
    await expect.poll(() => widthsOf(card.locator('img'))).toEqual(['240×320', '320×240']);
    await page.screenshot({ path: `${outputDir}/claim.png` });
    await card.getByRole('button', { name: 'Allow' }).click();

    await expect.poll(() => supplier.calls.length).toBe(1);
    const [ceiling] = supplier.calls[0].data.inputs['evidence.photos'];
    expect(ceiling).toMatchObject({ name: 'ceiling.jpg', type: 'image/jpeg', expiresAt: expect.any(String) });
    const { exif, width } = await sharp(await (await request.get(ceiling.url)).body()).metadata();
    expect([exif, width]).toEqual([undefined, 3000]);

    await asha.open('/ops');
    await asha.page
      .getByRole('link', { name: /^Waiting/ })
      .or(asha.tasks)
      .first()
      .click();
    await expect.poll(() => widthsOf(asha.task.locator('img'))).toEqual(['240×320', '320×240']);
    await asha.page.screenshot({ path: `${outputDir}/task.png` });
    await asha.task.getByRole('button', { name: 'floor.jpg' }).click();
    await expect.poll(() => widthsOf(asha.page.getByRole('dialog').locator('img'))).toEqual(['800×600']);
    await asha.page.keyboard.press('Escape');
    await asha.task.getByText('Approved', { exact: true }).click();
    await asha.fill({ 'Their confirmation': 'CL-2041' });
    await asha.button('Confirm').click();
    await expect(trip.replies.last()).toContainText('has approved your claim');
    await page.context().close();
  },
);

test('a refused, cancelled or broken upload keeps the message, and a retry sends it once', async ({
  page,
  trip,
  api,
}, { outputDir }) => {
  await trip.open();
  await trip.say('Two of us');
  const alert = page.getByRole('region', { name: 'Chat' }).getByRole('alert');
  const tray = page.getByRole('list', { name: 'Files to send' }).getByRole('listitem');
  const hand = (type, name, bytes) =>
    trip.box.evaluate(
      (box, [type, name, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(bytes)], name));
        const init = { bubbles: true, cancelable: true };
        box.dispatchEvent(
          type === 'paste'
            ? new ClipboardEvent(type, { ...init, clipboardData: data })
            : new DragEvent(type, { ...init, dataTransfer: data }),
        );
      },
      [type, name, [...bytes]],
    );
  const TYPED = 'We need a transfer';
  await trip.box.fill(TYPED);

  await pick(page, clipOn(page), named('huge.pdf', Buffer.alloc(11 * 1024 * 1024)));
  await expect(alert).toContainText('huge.pdf is over 10 MB');
  for (const [type, name, bytes, cause] of [
    ['drop', 'locked.pdf', await lockedPdf(), 'locked.pdf is locked with a password'],
    ['paste', 'page.pdf', Buffer.from('<!doctype html><script>alert(1)</script>'), /page.pdf is a web page/],
  ]) {
    await hand(type, name, bytes);
    await trip.box.press('Enter');
    await expect(alert).toContainText(cause);
    await expect(trip.box).toHaveValue(TYPED);
    await page.screenshot({ path: `${outputDir}/${type}.png` });
    await page.getByRole('button', { name: `Remove ${name}` }).click();
  }

  const heavy = await PDFDocument.load(await ticket());
  await heavy.attach(randomBytes(2_000_000), 'weight');
  await pick(page, clipOn(page), named('ticket.pdf', Buffer.from(await heavy.save())));
  const network = await page.context().newCDPSession(page);
  await network.send('Network.enable');
  const throttle = (uploadThroughput) =>
    network.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await throttle(100_000);
  await trip.box.press('Enter');
  await expect
    .poll(() => page.getByRole('progressbar', { name: 'Upload' }).evaluate(({ value }) => value))
    .toBeGreaterThan(0.1);
  await page.screenshot({ path: `${outputDir}/progress.png` });
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(alert).toContainText('Nothing was sent');
  await throttle(-1);
  expect((await api('GET', `/conversations/${trip.id()}`)).body.files).toEqual([]);

  // The server takes it, and its answer is lost.
  await page.route('**/files', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(alert).toBeVisible();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(tray).toHaveCount(0);
  await expect(trip.box).toHaveValue('');
  await expect(page.getByRole('article', { name: 'From your ticket' })).toBeVisible();
  const { body } = await api('GET', `/conversations/${trip.id()}/messages`);
  expect(body.messages.filter(({ files }) => files)).toMatchObject([
    { text: TYPED, files: [{ name: 'ticket.pdf' }] },
  ]);
});

test('the API takes a message as multipart/form-data, and gives its files back until they are erased', async ({
  api,
  server,
}) => {
  const { id } = (await api('POST', '/conversations', { workflow: 'naivasha' })).body;
  const path = `/conversations/${id}`;
  function post(parts, ...files) {
    const form = new FormData();
    for (const [name, value] of Object.entries(parts)) form.set(name, value);
    for (const bytes of files) form.append('file', new Blob([bytes]), 'ticket.pdf');
    return api('POST', `${path}/messages`, form);
  }
  const pdf = await ticket();
  const sentAt = new Date().toISOString();
  const sent = await post({ id: 'm1', text: 'Transfer please', sentAt, sentat: 'x' }, pdf);
  expect(sent.body.reply).toContain('From your ticket');
  expect(sent.body.warnings).toEqual([expect.stringContaining('sentat')]);
  expect((await post({ id: 'm1' }, pdf)).body.state.files).toEqual(sent.body.state.files);
  const { state } = (await post({ id: 'm2', text: 'yes' })).body;
  expect(state.fields['arrival.flightNumber']).toMatchObject({
    value: 'KQ101',
    source: { file: { page: 1 } },
  });

  const refusals = [
    await post({ id: 'm3' }, Buffer.alloc(10 * 1024 * 1024 + 1)),
    await post({ id: 'm3' }, ...Array(4).fill(Buffer.alloc(9 * 1024 * 1024))),
    await post({ id: 'm3' }, pdf.subarray(0, 300)),
    await post({ id: 'm3', file: 'ticket.pdf' }),
    await post({ text: 'no id' }, pdf),
  ];
  expect(refusals.map(({ status, body }) => `${status} ${body.error.message}`)).toEqual(
    [
      /^413 ticket.pdf is over 10 MB/,
      /^413 .*30 MB/,
      /^400 ticket.pdf is damaged/,
      /^400 .*filename/,
      /^400 id/,
    ].map((cause) => expect.stringMatching(cause)),
  );

  const get = (key) =>
    fetch(`${server.url}/api/v1${path}/files/${state.files[0].id}`, {
      headers: { authorization: `Bearer ${key}` },
    });
  expect(pdf.equals(Buffer.from(await (await get(API_KEY)).arrayBuffer()))).toBe(true);
  expect((await get('wrong')).status).toBe(401);
  await api('DELETE', path);
  expect((await get(API_KEY)).status).toBe(404);
});
