import { text } from 'node:stream/consumers';
import { expectSound } from './support/axe';
import { WHOLE_TRIP } from './support/desk';
import { test as base, expect, running, tripOn, withServer } from './support/fixtures';
import { startMailbox } from './support/mailbox';
import { newSecret, startSupplier } from './support/supplier';

const test = base.extend({
  supplier: running(startSupplier),
  mailbox: running(startMailbox),
  server: ({ supplier, mailbox }, use) => withServer({ ...supplier.settings, ...mailbox.settings }, use),

  /** A trip with the permission card on screen. */
  async booking({ trip, page, api, server, supplier }, use) {
    await trip.open();
    await trip.say(WHOLE_TRIP);
    const path = `/conversations/${trip.id()}`;
    const card = page.getByRole('article', { name: 'Airport transfer' });
    await use({
      card,
      post: (rest, body) => api('POST', path + rest, body),
      state: async () => (await api('GET', path)).body,
      hook: async (request) => (await fetch(`${server.url}/api/webhooks/supplier`, request)).status,
      async allow() {
        const count = supplier.calls.length;
        await card.getByRole('button', { name: 'Allow' }).click();
        await expect.poll(() => supplier.calls.length).toBeGreaterThan(count);
      },
    });
  },
});

test('the card survives a restart, a double click sends what it showed once, and the answer arrives unprompted', async ({
  booking,
  trip,
  page,
  server,
  supplier,
}) => {
  await server.kill();
  await server.start();
  await trip.open(page.url());
  await expect(booking.card).toHaveText(
    /Pick-up dateThu 12 Mar 2099Flight numberKQ101Landing time06:30Party size3 people/,
  );
  await expectSound(page);

  await booking.card.getByRole('button', { name: 'Allow' }).dblclick();
  await expect(trip.item('Transfer confirmation')).toContainText('Requested');
  await expect.poll(async () => (await booking.state()).effects).toEqual([]);
  expect(supplier.calls.map(({ data }) => data.inputs)).toEqual([
    {
      'arrival.pickupDate': '2099-03-12',
      'arrival.flightNumber': 'KQ101',
      'arrival.landingTime': '06:30',
      'trip.partySize': 3,
    },
  ]);
  expect(supplier.calls[0].body).not.toMatch(/amina/i);

  const answer = supplier.answer('success', 'Ref TX-4471');
  expect(await Promise.all([answer, answer].map(booking.hook))).toEqual([200, 200]);
  await expect(trip.replies.filter({ hasText: 'has confirmed your airport transfer' })).toHaveText([
    /TX-4471/,
  ]);
  await expect(trip.fact('TX-4471')).toHaveText(/Verified.*The supplier.*Used for: Transfer confirmation/);
  await expect(page.getByRole('banner')).toContainText('Ready');
});

test('kill -9 between the supplier’s call and its receipt ends in one booking', async ({
  booking,
  server,
  supplier,
}) => {
  supplier.statuses.push('hang');
  await booking.allow();
  await server.kill();
  await server.start();
  await expect.poll(async () => (await booking.state()).effects).toEqual([]);
  const [first, ...repeats] = supplier.calls;
  expect(repeats).toEqual([first]);
  await booking.hook(supplier.answer('success'));
  expect(await booking.state()).toMatchObject({
    inbox: [{ status: 'resolved' }],
    items: { 'arrival.booking': { status: 'done' } },
  });
});

test('a forged, stale or replayed webhook changes nothing', async ({ booking, trip, supplier }) => {
  await booking.allow();
  await expect.poll(async () => (await booking.state()).effects).toEqual([]);
  const before = await booking.state();
  const genuine = supplier.answer('failure', 'No cars that day');
  const bad = [
    supplier.answer('success', '', { signedWith: newSecret() }),
    supplier.answer('success', '', { at: new Date(Date.now() - 6 * 60_000) }),
    { ...genuine, body: genuine.body.replace('failure', 'success') },
    { ...genuine, headers: {} },
  ];
  for (const request of bad) expect(await booking.hook(request)).toBe(401);
  expect(await booking.state()).toEqual(before);

  await booking.hook(genuine);
  await expect(trip.replies.last()).toContainText(/couldn’t take your request.*ask again.*No cars that day/);
  const contradiction = supplier.answer('success');
  await booking.card.getByRole('button', { name: 'Request it again' }).click();
  await booking.allow();
  await expect.poll(async () => (await booking.state()).effects).toEqual([]);
  const asked = await booking.state();
  expect([await booking.hook(genuine), await booking.hook(contradiction)]).toEqual([200, 409]);
  expect(await booking.state()).toEqual(asked);
  expect(supplier.calls[1].key).not.toBe(supplier.calls[0].key);
});

test('a changed date after the booking is flagged and sends nothing, and changing it back closes the flag', async ({
  booking,
  trip,
  page,
  supplier,
}) => {
  await booking.allow();
  await booking.hook(supplier.answer('success'));
  await expect(trip.item('Transfer confirmation')).toContainText('Confirmed');

  async function editPickUp(date) {
    await trip.story.getByLabel('Pick-up date').fill(date);
    await trip.story.getByRole('button', { name: 'Save' }).click();
  }
  await trip.answer('Pick-up date').click();
  await editPickUp('2099-03-13');
  await expect(page.getByRole('alertdialog')).toContainText(
    'confirmed already, with pick-up date Thu 12 Mar 2099',
  );
  await expectSound(page);
  expect((await booking.state()).flags).toEqual([]);
  await page.getByRole('button', { name: 'Change it anyway' }).click();
  await expect(booking.card).toHaveText(/A person on our team is checking.*Thu 12 Mar 2099.*Fri 13 Mar 2099/);
  await expect(trip.item('Transfer confirmation')).toContainText('Being checked');

  await editPickUp('2099-03-12');
  await expect(booking.card).toHaveCount(0);
  await page.keyboard.press('Escape');
  await trip.say('We now arrive on 13 March 2099');
  await trip.control('No, keep Thu 12 Mar').click();
  await expect(page.getByRole('banner')).toContainText('Ready');
  expect(supplier.calls).toHaveLength(1);
});

test('a supplier that can’t be reached makes a dead letter, which the host can retry', async ({
  booking,
  supplier,
}) => {
  supplier.statuses.push(500, 307, 503);
  await booking.allow();
  await expect(booking.card).toContainText('We haven’t been able to reach the transfer company');
  const [effect] = (await booking.state()).effects;
  expect(effect).toMatchObject({ status: 'dead', attempts: 3, error: 'The supplier answered 503.' });
  await booking.post(`/effects/${effect.id}/retry`);
  await expect.poll(() => supplier.calls.map(({ key }) => key)).toEqual(Array(4).fill(supplier.calls[0].key));
});

test('a traveler who has left gets an email with their private link, and one who is looking does not', async ({
  booking,
  trip,
  page,
  browser,
  supplier,
  mailbox,
}) => {
  await booking.allow();
  await booking.hook(supplier.answer('failure', 'No cars'));
  await expect(trip.replies.last()).toContainText('No cars');
  await booking.card.getByRole('button', { name: 'Request it again' }).click();
  await booking.allow();
  await page.goto('about:blank');

  await booking.hook(supplier.answer('success', 'Ref TX-4471'));
  await expect
    .poll(() => mailbox.mails, { timeout: 40_000 })
    .toMatchObject([
      {
        to: ['amina@example.com'],
        subject: expect.stringContaining(supplier.calls[0].data.reference),
        text: expect.stringContaining('TX-4471'),
      },
    ]);
  const phone = await browser.newPage();
  await tripOn(phone).open(/https:\/\/trips\.example\.com(\S+)/.exec(mailbox.mails[0].text)[1]);
  await expect(tripOn(phone).replies.last()).toContainText('TX-4471');
});

test('the summary separates confirmed, requested and open, live, with a print view and a calendar file', async ({
  booking,
  trip,
  page,
  supplier,
}) => {
  await booking.allow();
  await expect(trip.replies).toHaveCount(2);
  await trip.say('This is a work trip');
  await page.getByRole('link', { name: 'Summary' }).click();
  const part = (name) => page.getByRole('region', { name });
  await expect(part('Requested')).toContainText('KQ101');
  await expect(part('Confirmed')).toContainText('Nothing has been confirmed');
  await expect(part('Still open')).toContainText('Invoice details');
  await expect(page.getByRole('main')).toContainText(supplier.calls[0].data.reference);

  await booking.hook(supplier.answer('success', 'Ref TX-4471'));
  await expect(part('Confirmed')).toContainText(/TX-4471.*KQ101/);
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Add to calendar' }).click();
  expect(await text(await (await downloading).createReadStream())).toMatch(
    /DTSTART:20990312T033000Z.*STATUS:CONFIRMED/s,
  );

  await page.setViewportSize({ width: 390, height: 844 });
  await expectSound(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toBeHidden();
});
