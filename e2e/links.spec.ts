import { callAction } from './support/actions';
import { expectSound } from './support/axe';
import { test } from './support/desk';
import { expect, tripOn } from './support/fixtures';

const GONE = 'We can’t find that page';
const headingOf = (page) => page.getByRole('heading', { level: 1 });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function firstVisit(trip) {
  await trip.open();
  await trip.say('Remember that we never take boats');
  await trip.say('I’m Amina Wekesa, amina@example.com, vegetarian');
}

async function pair(trip, phone) {
  const link = await trip.link('Pair a device');
  await phone.goto(link, { waitUntil: 'networkidle' });
  await expectSound(phone);
  await press(phone, 'Pair this device');
  await expect(headingOf(phone)).toHaveText('This device is paired');
  return link;
}

test('what is said on a paired phone reaches the next trip, and its link works only once', async ({
  page,
  trip,
  elsewhere,
}) => {
  await firstVisit(trip);
  const phone = await elsewhere();
  const link = await pair(trip, phone);
  await phone.getByRole('link', { name: 'See your conversations' }).click();
  await phone.getByRole('link', { name: /Lake Naivasha/ }).click();
  await expect(phone).toHaveURL(page.url());
  await expect(phone.getByRole('link', { name: 'What we remember' })).toBeVisible();
  await tripOn(phone).say('My email is amina@new.example.com');
  await tripOn(phone).say('I am also allergic to nuts');

  await trip.open();
  await expect(await trip.say('Hello again')).toContainText(/amina@new\.example\.com.*allergic to nuts/);
  await phone.goto('/memory');
  await expect(phone.getByRole('main')).toContainText('We never take boats');

  const late = await elsewhere();
  await late.goto(link);
  await expect(headingOf(late)).toHaveText('This link can’t pair this device');
});

test('a device that is removed loses its open trip at once, and all the rest', async ({
  page,
  trip,
  elsewhere,
}) => {
  await firstVisit(trip);
  const phone = await elsewhere();
  await pair(trip, phone);
  await tripOn(phone).open(page.url());

  await page.goto('/privacy', { waitUntil: 'networkidle' });
  await expect(page.getByRole('listitem')).toHaveCount(2);
  await expectSound(page);
  await page.getByRole('button', { name: /^Remove (?!this)/ }).click();
  await press(page, 'Remove it');
  await expect(page.getByRole('main')).toContainText('None is paired with this browser');
  await expect(headingOf(phone)).toHaveText(GONE);
  for (const path of ['/', '/memory', '/privacy/export']) {
    const text = await (await phone.request.get(path)).text();
    expect(text).not.toMatch(/Wekesa|take boats|href="\/c\//);
  }
});

test('a paired device exports and erases all of the traveler’s', async ({ page, trip, elsewhere }) => {
  await firstVisit(trip);
  const phone = await elsewhere();
  await pair(trip, phone);
  const exported = await (await phone.request.get('/privacy/export')).json();
  expect([exported.devices.length, exported.conversations.map(({ id }) => id)]).toEqual([2, [trip.id()]]);

  await phone.goto('/privacy', { waitUntil: 'networkidle' });
  await press(phone, 'Erase it');
  await press(phone, 'Erase for good');
  await expect(headingOf(phone)).toHaveText('Your data is erased');
  await expect(headingOf(page)).toHaveText(GONE);
  expect(await (await page.request.get('/privacy/export')).json()).toMatchObject({
    devices: [],
    conversations: [],
    memories: [],
  });
});

test('a guest sees no memory on any page, route or stream', async ({ page, trip, elsewhere, api }) => {
  await firstVisit(trip);
  await trip.open();
  await expect(await trip.say('Hello again')).toContainText(/Amina Wekesa.*We never take boats/);
  await trip.say('Two of us, 12 March 2099 to 14 March 2099. We need a transfer, KQ101 landing 6:30am');
  const [id, guest] = [trip.id(), await elsewhere()];
  await tripOn(guest).open(await trip.link());
  await expect(guest.getByRole('complementary', { name: 'Opened by a link' })).toContainText(
    'not remembered',
  );
  await expect(tripOn(guest).answer('Email')).toContainText('‹private›');
  await expect(tripOn(guest).answer('Party size')).toContainText('2 people');
  await expect(await tripOn(guest).say('What do you have so far?')).toContainText('KQ101');
  await trip.say('What do you remember about me?');
  await expect(tripOn(guest).replies.last()).toContainText('This reply is private');
  await expectSound(guest);

  const remembered = /Wekesa|amina@|vegetarian|take boats/i;
  const [{ id: messageId }] = (await api('GET', `/conversations/${id}/messages`)).body.messages;
  const get = (path) => async (reader) => (await reader.request.get(path)).text();
  const reads = [
    ...['', '/view', '/summary', '/story?field=guest.email', '/story?factId=key:name'].map((rest) =>
      get(`/c/${id}${rest}`),
    ),
    get('/memory'),
    get('/privacy/export'),
    (reader) => callAction(reader.request, `/c/${id}`, 'followReply', id, { messageId }),
    (reader) =>
      callAction(reader.request, `/c/${id}`, 'sendMessage', id, { id: messageId, text: 'Hello again' }),
  ];
  for (const read of reads) {
    expect(await read(page)).toMatch(remembered);
    expect(await read(guest)).not.toMatch(remembered);
  }
  for (const path of ['/', `/c/${id}/calendar.ics`]) {
    const text = await get(path)(guest);
    expect(text).toContain('Naivasha');
    expect(text).not.toMatch(remembered);
  }
});

test('revoking a link closes the guest’s open tab, and only the traveler can', async ({
  page,
  trip,
  elsewhere,
  asha,
}) => {
  await trip.open();
  await trip.say('There are three of us');
  const id = trip.id();
  await asha.open(`/ops/conversations/${id}`);
  await asha.button('Private link').click();
  const links = {
    share: await trip.link(),
    private: await asha.page.getByRole('textbox', { name: 'Private link' }).inputValue(),
  };

  for (const [kind, link] of Object.entries(links)) {
    const guest = await elsewhere();
    await tripOn(guest).open(link);
    const call = (name, input) => callAction(guest.request, `/c/${id}`, name, id, input);
    expect(await call('changeLinks', { type: 'revoke', link: kind })).toContain('"code":"forbidden"');

    await press(page, 'Share');
    await expect(page.getByRole('dialog')).toContainText('Opened in 1 other browser');
    await expect(page.getByRole('dialog')).toContainText('see every answer given in it');
    await expectSound(page);
    await press(page, `Revoke the ${kind} link`);
    await expect(page.getByRole('dialog')).toContainText('Revoked. The old link no longer opens anything.');
    await page.keyboard.press('Escape');
    await expect(headingOf(guest)).toHaveText(GONE);
    expect(await call('sendMessage', { id: 'late', text: 'five of us' })).toContain('"code":"not-found"');
    await guest.goto(link);
    await expect(headingOf(guest)).toHaveText(GONE);
  }
  await expect(await trip.say('Make that 4 people')).toContainText('4 people');
});

test('staff revoke the link of a conversation that no browser began', async ({ page, trip, asha, api }) => {
  const { id, url } = (await api('POST', '/conversations', { workflow: 'naivasha' })).body;
  await trip.open(url);
  await asha.open(`/ops/conversations/${id}`);
  await asha.button('Private link').click();
  await asha.button('Revoke all links').click();
  await expect(headingOf(page)).toHaveText(GONE);
  const box = asha.page.getByRole('textbox', { name: 'Private link' });
  await expect(box).not.toHaveValue(url);
  await page.goto(url);
  await expect(headingOf(page)).toHaveText(GONE);
  await trip.open(await box.inputValue());
  expect(trip.id()).toBe(id);
});
