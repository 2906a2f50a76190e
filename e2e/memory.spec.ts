import { callAction } from './support/actions';
import { expectSound } from './support/axe';
import { test } from './support/desk';
import { expect, tripOn } from './support/fixtures';

const PLAN =
  'Me and my wife Zainab, 12 March 2099 to 14 March 2099, at Fever Tree Lodge. A quiet lodge, and no transfer.';

async function firstVisit(trip) {
  await trip.open();
  for (const text of ['Remember that we never take boats', PLAN]) await trip.say(text);
  await expect(await trip.say('I’m Amina Wekesa, amina@example.com, vegetarian')).toContainText(
    'That’s everything',
  );
  return trip.id();
}

/** A list of memories, by what a person sees on it. */
function memoriesOn(page) {
  const dialog = page.getByRole('dialog');
  return {
    list: (name) => page.getByRole('region', { name }),
    /** The curator works in the background, and this page is not live. */
    open: (path) =>
      expect(async () => {
        await page.goto(path, { waitUntil: 'load' });
        await page.getByRole('button', { name: /^Forget: Finished planning/ }).click({ timeout: 2000 });
        await dialog.getByRole('button', { name: 'Close' }).click({ timeout: 2000 });
      }).toPass(),
    async correct(title, label, value) {
      await page.getByRole('button', { name: `Correct: ${title}`, exact: true }).click();
      await dialog.getByLabel(label).fill(value);
      await dialog.getByRole('button', { name: 'Save' }).click();
    },
    async forget(title) {
      await page.getByRole('button', { name: `Forget: ${title}`, exact: true }).click();
      await dialog.getByRole('button', { name: 'Forget it' }).click();
      await expect(dialog).toBeHidden();
    },
  };
}

test('after a restart, a returning traveler is known, is asked nothing twice, and can ask about last time', async ({
  trip,
  server,
}) => {
  await firstVisit(trip);
  await server.kill();
  await server.start();

  await trip.open();
  await expect(await trip.say('Hello again')).toContainText(
    /Welcome back, Amina Wekesa.*We never take boats/,
  );
  await expect(trip.item('Contact details')).toContainText('Done');
  await expect(trip.answer('Diet')).toContainText(/Vegetarian.*Remembered/);
  await expect(trip.fact('Email')).toContainText('Remembered from an earlier visit');
  await expect(await trip.say('Where did we stay last time?')).toContainText('Fever Tree Lodge');
});

test('a request with several parts shows its list, and the planner’s answer arrives unprompted', async ({
  page,
  trip,
}) => {
  await trip.open();
  await trip.say('Two of us, 12 March 2099 to 14 March 2099. Remember that we never take boats.');
  await trip.send('Please find us a quiet lodge and plan our days');
  await expect(trip.replies.last()).toContainText(
    /From our day planner.*planned around “We never take boats”/s,
  );
  const list = page.getByRole('article', { name: 'What I’m working on' });
  await expect(list.getByRole('listitem')).toHaveText([/quiet lodge.*To do/, /Plan our days.*Done/]);
  await expectSound(page);
  await trip.say('yes');
  await expect(list).toBeHidden();
});

test('a traveler sees each memory with its source, corrects one and has one forgotten', async ({
  page,
  trip,
  api,
}) => {
  const first = await firstVisit(trip);
  const memories = memoriesOn(page);
  await memories.open('/memory');
  await expect(memories.list('Kept in mind')).toContainText(/From you.*“Remember that we never take boats”/);
  await expect(memories.list('People and places')).toContainText('You planned a trip with Zainab');
  for (const [width, colorScheme] of [
    [390, 'dark'],
    [1440, 'light'],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await expectSound(page);
  }

  await memories.correct('Email: amina@example.com', 'Email', 'amina at home');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('name@example.com');
  await page.keyboard.press('Escape');
  await memories.correct('Email: amina@example.com', 'Email', ' amina@home.example.com');
  await expect(memories.list('About you')).toContainText(/amina@home\.example\.com.*Corrected by you/);
  await memories.forget('We never take boats');
  await expect(memories.list('Kept in mind').getByRole('heading')).toBeFocused();
  expect(await (await page.request.get('/privacy/export')).text()).not.toMatch(/take boats/);

  await trip.open();
  await expect(await trip.say('What do you remember?')).toContainText('amina@home.example.com');
  for (const path of [`${trip.id()}/traces`, `${first}/messages`])
    expect(JSON.stringify((await api('GET', `/conversations/${path}`)).body)).not.toMatch(/take boats/);
});

test('neither another browser nor a share link reaches a traveler’s memory', async ({
  page,
  trip,
  elsewhere,
}) => {
  await firstVisit(trip);
  await trip.open();
  await trip.say('Hello again');
  const link = await trip.link();

  const other = await elsewhere();
  const guest = tripOn(other);
  await guest.open();
  await guest.say('My name is Ben Other');
  await guest.open(link);
  await expect(other.getByRole('link', { name: 'What we remember' })).toHaveCount(0);
  await expect(await guest.say('Where did we stay last time?')).toContainText(
    'A link opens this conversation only',
  );
  await guest.say('My email is ben@example.com');
  const forgetting = (request) =>
    callAction(request, '/memory', 'changeMyMemory', {
      type: 'forget',
      id: 'fact:dietary',
      traveler: trip.id(),
    });
  expect(await forgetting(other.request)).toContain('There is no such memory');
  await other.goto('/memory');
  await expect(other.getByRole('main')).toContainText('Ben Other');
  await expect(other.getByRole('main')).not.toContainText(/Amina|boats|example\.com/);

  await page.goto('/memory');
  await expect(page.getByRole('main')).toContainText(
    /Vegetarian.*amina@example\.com|amina@example\.com.*Vegetarian/,
  );
  // The same call does work for its owner.
  expect(await forgetting(page.request)).toContain('"ok":true');
});

test('staff see a traveler across trips, and an admin’s standing note reaches the chat', async ({
  trip,
  asha,
  ben,
}) => {
  const id = await firstVisit(trip);
  await asha.open('/ops/notes');
  await asha.page.getByLabel('New note').first().fill('The lake road is closed until May');
  await asha.page.keyboard.press('Enter');
  await expect(asha.page.getByRole('listitem')).toContainText(/lake road.*From Asha/);
  await expectSound(asha.page);
  await ben.open('/ops/notes');
  await expect(ben.page.getByRole('main')).toContainText('The lake road is closed');
  await expect(ben.page.getByRole('main').getByRole('button')).toHaveCount(0);

  await trip.open();
  await expect(await trip.say('What is the road like?')).toContainText(
    'Please note: The lake road is closed until May.',
  );

  await ben.open(`/ops/conversations/${id}`);
  await ben.page.getByRole('link', { name: 'Traveler', exact: true }).click();
  await expect(ben.page.getByRole('region', { name: 'Trips' }).getByRole('link')).toHaveCount(2);
  const memories = memoriesOn(ben.page);
  await memories.open(ben.page.url());
  await expect(memories.list('Documents')).toContainText('Fever Tree Lodge');
  await expectSound(ben.page);
  await memories.correct('Zainab', 'Diet', 'No nuts');
  await expect(memories.list('Companions')).toContainText(/No nuts.*Corrected by Ben/);
  await memories.list('Timeline').getByLabel('With').selectOption({ label: 'Zainab' });
  await ben.button('Filter').click();
  await expect(memories.list('Timeline').getByRole('listitem')).toHaveText([/Finished planning/]);
});

test('the host’s traveler id carries facts from one conversation to the next, until their conversation is erased', async ({
  api,
}) => {
  const start = async (traveler) =>
    (await api('POST', '/conversations', { workflow: 'naivasha', traveler })).body.id;
  const stateOf = async (id) => (await api('GET', `/conversations/${id}`)).body;
  const first = await start('whatsapp-1');
  await api('POST', `/conversations/${first}/messages`, { id: 'm1', text: 'My name is Amina Wekesa' });
  await api('POST', `/conversations/${first}/facts`, {
    id: 'f1',
    key: 'tier',
    text: 'Gold member',
    scope: 'traveler',
  });

  const [second, stranger] = [await start('whatsapp-1'), await start('whatsapp-2')];
  expect((await stateOf(second)).fields['guest.name']).toMatchObject({
    value: 'Amina Wekesa',
    source: { rememberedFrom: expect.any(String) },
  });
  expect([(await stateOf(second)).facts.map(({ key }) => key), (await stateOf(stranger)).facts]).toEqual([
    ['name', 'tier'],
    [],
  ]);
  await api('DELETE', `/conversations/${first}`);
  expect(
    JSON.stringify([await stateOf(second), await api('GET', `/conversations/${second}/events`)]),
  ).not.toMatch(/Amina|Gold/);
});

test('a pinned wish is proposed on the next trip, and a standing note goes with the lodge that it names', async ({
  page,
  trip,
  asha,
}) => {
  const note = 'Fever Tree Lodge is closed in January';
  await asha.open('/ops/notes');
  await asha.page.getByLabel('New note').first().fill(note);
  await asha.page.keyboard.press('Enter');
  await expect(asha.page.getByRole('listitem').filter({ hasText: note })).toBeVisible();
  await trip.open();
  await trip.say('Remember that we like somewhere quiet with a pool');

  await trip.open();
  await expect(await trip.say('Two of us, 12 January 2099 to 14 January 2099')).toContainText(
    'shall I put down Quiet as the atmosphere and add Pool to the must-haves?',
  );
  await page.getByRole('button', { name: 'Yes', exact: true }).click();
  await page.getByRole('button', { name: 'Lodge', exact: true }).click();
  const card = page.getByRole('button', { name: /^Fever Tree Lodge/ });
  await expect(card).toContainText(note);
  await expectSound(page);
  await card.click();
  await expect(trip.answer('Property')).toContainText(note);
  await expect(trip.replies.last()).toContainText(`Please note: ${note}`);
});

test('a trip for a parent leaves the traveler as they were, and a forgotten diet stays forgotten', async ({
  page,
  trip,
}) => {
  await firstVisit(trip);
  await trip.open();
  await expect(await trip.say('The name is John Smith')).toContainText(
    'Shall I remember the name John Smith',
  );
  await page.getByRole('button', { name: 'No, this trip only' }).click();
  await expect(trip.replies.last()).toContainText('What I remember of you is unchanged');

  await trip.open();
  await expect(await trip.say('Hello')).toContainText(/Welcome back, Amina Wekesa.*Vegetarian/);
  await expect(await trip.say('Please forget that I’m vegetarian')).toContainText('I’ve forgotten that');
  await trip.open();
  await expect(await trip.say('Hello')).toContainText(/^(?!.*Vegetarian).*amina@example\.com/s);
  await expect(await trip.say('Where did we stay in March?')).toContainText(
    /planned for \w+ 12 Mar 2099, the property is Fever Tree Lodge/,
  );
});

test('the memory page keeps a corrected note, spares dates, and offers a correction to the trip that gave it', async ({
  page,
  trip,
}) => {
  await trip.open();
  for (const text of [
    'Remember that we never take boats',
    'Me and our daughter May, 7 May 2099 to 9 May 2099, at Fever Tree Lodge. A quiet lodge, and no transfer.',
    'I’m Amina Wekesa, amina@example.com',
  ])
    await trip.say(text);
  const address = page.url();
  const memories = memoriesOn(page);
  await memories.open('/memory');
  await memories.correct('We never take boats', 'Note', 'We love boats');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByLabel('Something to keep in mind').fill('We never take boats');
  await page.keyboard.press('Enter');
  await expect(memories.list('Kept in mind').getByRole('listitem')).toHaveText([
    /We never take boats.*This may contradict “We love boats”/,
    /We love boats/,
  ]);
  await memories.forget('May');
  await memories.correct('Email: amina@example.com', 'Email', 'amina@home.example.com');
  await expect(memories.list('About you')).toContainText('amina@home.example.com');

  await page.goto(address);
  await expect(page.getByRole('main')).toContainText('our daughter •••, 7 May 2099 to 9 May 2099');
  await page.getByRole('button', { name: 'Yes, amina@home.example.com' }).click();
  await expect(trip.answer('Email')).toContainText('amina@home.example.com');
});
