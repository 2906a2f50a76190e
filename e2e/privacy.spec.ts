import { callAction } from './support/actions';
import { expect, test, tripOn } from './support/fixtures';

test('another traveler can’t read a trip through any page or stream', async ({ trip, browser, context }) => {
  await trip.open();
  await trip.say('There are three of us, arriving tomorrow');
  const paths = [
    '',
    '/view',
    '/story?field=trip.partySize',
    '/live',
    '/summary',
    '/calendar.ics',
    '/links',
  ].map((rest) => `/c/${trip.id()}${rest}`);
  expect(await context.cookies()).toMatchObject([{ httpOnly: true, sameSite: 'Lax' }]);

  const stranger = await browser.newPage();
  const expectShutOut = async () => {
    for (const path of paths) {
      const response = await stranger.request.get(path);
      expect([path, response.status()]).toEqual([path, 404]);
      expect(await response.text()).not.toContain('three of us');
    }
  };
  await expectShutOut();
  await tripOn(stranger).open();
  await tripOn(stranger).say('Hello');
  await expectShutOut();
  await stranger.goto('/');
  await expect(stranger.getByRole('link', { name: /Lake Naivasha/ })).toHaveText([/Just started/]);
});

test('another traveler can’t change a trip, or follow its reply, through any action', async ({
  trip,
  page,
  browser,
  api,
}) => {
  await trip.open();
  await trip.say('Hello');
  const id = trip.id();
  const before = await api('GET', `/conversations/${id}`);
  const { messages } = (await api('GET', `/conversations/${id}/messages`)).body;

  const stranger = await browser.newPage();
  await tripOn(stranger).open();
  await tripOn(stranger).say('Hello');
  const inputs = {
    sendMessage: { id: 'x', text: 'five of us' },
    sendTap: { id: 'y', from: 'tap', tap: { type: 'answer', field: 'trip.partySize', text: '5' } },
    followReply: { messageId: messages[0].id },
    stopReply: { messageId: messages[0].id },
    changeLinks: { type: 'share' },
  };
  for (const [name, input] of Object.entries(inputs)) {
    expect(await callAction(stranger.request, stranger.url(), name, id, input)).toContain(
      '"code":"not-found"',
    );
  }
  expect(await api('GET', `/conversations/${id}`)).toEqual(before);

  for (const bad of [
    null,
    { id: 'x' },
    { id: 'x', text: 5 },
    { id: '', text: 'hi' },
    { id: 'x', text: ' ' },
  ]) {
    expect(await callAction(page.request, page.url(), 'sendMessage', id, bad)).toMatch(
      /"code":"invalid-(request|message)"/,
    );
  }
  expect(await api('GET', `/conversations/${id}`)).toEqual(before);
  // The same calls do work for the owner, so the refusals above are not an accident of their form.
  for (const [name, input] of Object.entries(inputs))
    expect(await callAction(page.request, page.url(), name, id, input)).toContain('"ok":true');
});

test('a share link opens that trip in another browser, and no other', async ({ trip, page, browser }) => {
  await trip.open();
  await trip.say('There are two of us');
  const otherTrip = page.url();
  await trip.open();
  await trip.say('There are three of us');
  const link = await trip.link();

  const phone = await browser.newPage();
  await tripOn(phone).open(link);
  expect(phone.url()).toBe(page.url());
  await tripOn(phone).say('Make that 4 people');
  await expect(trip.answer('Party size')).toContainText('4 people');
  expect((await phone.goto(otherTrip)).status()).toBe(404);
  await phone.goto(`${link}x`);
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('We can’t find that page');
});

const storedIn = (page) => page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]));

test('an erased trip closes in the tab that has it open, and takes its draft along', async ({
  trip,
  page,
  api,
}) => {
  await trip.open();
  await trip.say('There are three of us');
  await trip.box.fill('My passport is');
  expect(await storedIn(page)).toContain('passport');
  await api('DELETE', `/conversations/${trip.id()}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('We can’t find that page');
  await expect.poll(() => storedIn(page)).not.toContain('passport');
});

test('a traveler downloads and erases their own data, which a link does not allow', async ({
  trip,
  page,
  browser,
  api,
}) => {
  await trip.open();
  await trip.say('There are three of us');
  const id = trip.id();
  const phone = await browser.newPage();
  await tripOn(phone).open(await trip.link());
  expect((await (await phone.request.get('/privacy/export')).json()).conversations).toEqual([]);

  await page.goto('/');
  await page.getByRole('link', { name: 'Your data' }).click();
  expect(await (await page.request.get('/privacy/export')).text()).toContain('There are three of us');
  await page.getByRole('button', { name: 'Erase it' }).click();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your data is erased');
  expect((await api('GET', `/conversations/${id}`)).status).toBe(404);
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('We can’t find that page');
});

test('no draft survives an erasure: in its own tab, in another, or in one that was away', async ({
  trip,
  page,
  context,
}) => {
  await trip.open();
  await trip.say('There are three of us');
  await trip.box.fill('My passport is');
  const [beside, away] = [await context.newPage(), await context.newPage()];
  for (const tab of [beside, away, page]) {
    await tab.bringToFront();
    await tripOn(tab).open();
    await tripOn(tab).box.fill('My passport is');
    expect(await storedIn(tab)).toContain('passport');
  }
  await away.goto('about:blank');

  await page.getByRole('link', { name: 'Your data' }).click();
  await page.getByRole('button', { name: 'Erase it' }).click();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your data is erased');
  await page.getByRole('link', { name: 'Go to the start' }).click();
  await tripOn(away).open();
  for (const tab of [page, beside, away]) {
    await expect(tripOn(tab).box).toHaveValue('');
    expect(await storedIn(tab)).not.toContain('passport');
  }

  await trip.box.fill('A new draft');
  await page.reload();
  await expect(trip.box).toHaveValue('A new draft');
});
