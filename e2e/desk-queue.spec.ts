import { test as base, WHOLE_TRIP } from './support/desk';
import { expect, running, withServer } from './support/fixtures';
import { FIRST_HALF, startSlowProvider } from './support/slow-provider';
import { startSupplier } from './support/supplier';

const test = base.extend({
  /** A traveler who has allowed the transfer to be requested. */
  async booked({ trip, page }, use) {
    await trip.open();
    await trip.say(WHOLE_TRIP);
    await page.getByRole('button', { name: 'Allow' }).click();
    await expect(trip.replies.last()).toContainText('is requested');
    await use(trip);
  },
});

test('a booking is confirmed at the desk, its date changes, and the flag is resolved by keyboard', async ({
  asha,
  booked: trip,
  page,
}) => {
  const { keyboard } = asha.page;
  let loads = 0;
  for (const each of [page, asha.page]) each.on('load', () => loads++);

  await expect(asha.tasks).toHaveText([/Airport transfer to confirm.*KQ101.*Amina Wekesa/]);
  await expect(asha.page).toHaveTitle('(1) Queue · Throughline');
  await keyboard.press('j');
  await keyboard.press('Enter');
  await asha.decide('1', 'Ref TX-4471', 'Control+Enter');
  await expect(trip.replies.last()).toContainText(/has confirmed your airport transfer.*TX-4471/);
  await expect(trip.fact('TX-4471')).toContainText('Verified');
  await expect(asha.tasks).toHaveText([/Trip ready/]);

  await trip.say('Sorry, we now arrive on 13 March 2099');
  await trip.say('yes');
  await expect(trip.item('Transfer confirmation')).toContainText('Being checked');
  await expect(asha.tasks).toHaveText([/Airport transfer changed.*Thu 12 Mar 2099 → Fri 13 Mar 2099/]);
  await keyboard.press('j');
  await keyboard.press('Enter');
  await expect(asha.task.getByRole('figure', { name: 'Old' })).toContainText('Three of us, 12 March 2099');
  await expect(asha.task.getByRole('figure', { name: 'New' })).toContainText(
    'Sorry, we now arrive on 13 March 2099',
  );
  await expect(asha.task).toContainText('The confirmed airport transfer');
  await asha.decide('2', 'Joseph can do Friday');

  await expect(trip.replies.last()).toContainText('has been updated: pick-up date Fri 13 Mar 2099');
  await expect(trip.item('Transfer confirmation')).toContainText('Confirmed');
  await expect(page.getByRole('main')).not.toContainText('Joseph');
  await expect(asha.tasks).toHaveText([/Trip ready/]);
  expect(loads).toBe(0);
});

test('of two operators on one flag, the second sees who won, and nothing is overwritten', async ({
  asha,
  ben,
  booked: trip,
}) => {
  await trip.say('Make that five people');
  await trip.say('yes');
  // Ben's page hears of nothing, so his decision does reach the server.
  await ben.page.route('**/ops/live', () => {});
  await ben.page.goto('/ops?kind=flag');
  for (const desk of [asha, ben]) await desk.tasks.filter({ hasText: '3 people → 5 people' }).click();
  await ben.task.getByRole('radio', { name: 'Edit to another value' }).check();

  await asha.decide('2', 'They have a van');
  await expect(asha.task).toContainText('Asha accepted the change');
  await ben.fill({ 'Party size': '4', Reason: 'One is a baby' });
  await expect(ben.task).toContainText('Asha accepted the change: “They have a van”');
  await expect(trip.replies.last()).toContainText('party size 5 people');
  await expect(trip.answer('Party size')).toContainText('5 people');
});

test('a reason that is being typed outlasts the flag, and never runs as shortcuts', async ({
  asha,
  ben,
  booked: trip,
  page,
}) => {
  await trip.say('Make that five people');
  await trip.say('yes');
  for (const desk of [asha, ben]) await desk.tasks.filter({ hasText: '3 people → 5 people' }).click();
  await expect(ben.task.getByRole('radio').first()).toBeVisible();
  await ben.page.keyboard.type('1No van, ');
  await asha.decide('2', 'They have a van');
  await expect(ben.task).toContainText('Asha accepted the change');
  await ben.page.keyboard.type('driver says so');
  await expect(ben.task.getByLabel('Reason')).toHaveValue('No van, driver says so');
  await ben.page.keyboard.press('Enter');
  await expect(ben.task).toContainText('This was settled already');
  await expect(page.getByRole('region', { name: 'Chat' })).not.toContainText('Ben');
});

test('typing that misses its box reaches no traveler, and presses nothing', async ({
  asha,
  ben,
  booked: trip,
  page,
}) => {
  const { keyboard } = ben.page;
  await trip.say('Make that five people');
  await trip.say('yes');
  for (const desk of [asha, ben]) await desk.tasks.filter({ hasText: '3 people → 5 people' }).click();
  await asha.decide('2', 'They have a van');
  await expect(ben.task).toContainText('Asha accepted the change');
  const address = ben.page.url();
  await keyboard.type('2Rang them, room 1 is a difficult client\n');
  await keyboard.press('Control+Enter');
  await expect(ben.page.getByText('Shortcuts are paused')).toBeVisible();
  await expect(ben.page.getByLabel('Message to the traveler')).toHaveValue('');
  expect(ben.page.url()).toBe(address);

  // With the digit forgotten, or the cursor left in the reply box, the words get no further than the box.
  await keyboard.press('Escape');
  await keyboard.type('rang them, difficult client\n');
  await expect(ben.page.getByLabel('Message to the traveler')).toHaveValue('ang them, difficult client\n');
  await ben.reply('All settled.');
  await expect(page.getByRole('region', { name: 'Chat' })).toContainText('All settled.');
  await expect(page.getByRole('main')).not.toContainText('difficult');
});

test('a late key does nothing to a colleague’s takeover, and a late reply is kept and not sent', async ({
  asha,
  ben,
  trip,
  page,
}) => {
  await trip.open();
  await trip.say('Can I talk to a person?');
  for (const desk of [asha, ben]) await desk.tasks.click();
  await expect(asha.task).toBeVisible();
  await asha.page.keyboard.press('Alt+t');
  await expect(ben.task).toContainText('Asha has taken over');
  for (const key of ['1', 'Escape', 'Alt+b']) await ben.page.keyboard.press(key);
  await ben.reply('Ben here');
  await expect(ben.page.getByRole('main')).toContainText('Asha has taken over, so this was not sent');
  await ben.button('Take the chat').click();
  await expect(ben.button('Take the chat')).toHaveCount(0);
  await ben.button('Send').click();
  await expect(page.getByRole('region', { name: 'Chat' })).toContainText('Ben here');
  await expect(page.getByRole('main')).not.toContainText('answering again');

  await trip.send('There are three of us');
  await expect(ben.transcript).toContainText('three of us');
  await ben.button('Hand back').last().click();
  await expect(trip.replies.last()).toContainText('3 people');
});

test('the reply box keeps what is typed while a reply is on its way, and over a change of tab', async ({
  asha,
  trip,
}) => {
  await trip.open();
  await trip.say('Hello');
  await asha.open(`/ops/conversations/${trip.id()}`);
  const box = asha.page.getByLabel('Message to the traveler');
  const held = new Promise((resolve) =>
    asha.page.route('**/ops/conversations/*', (route) =>
      route.request().method() === 'POST' ? resolve(route) : route.continue(),
    ),
  );
  await asha.reply('First.');
  await asha.page.keyboard.type(' And second');
  await (await held).continue();
  await expect(box).toHaveValue('And second');
  await asha.page.getByRole('link', { name: 'Timeline' }).click();
  await expect(box).toHaveCount(0);
  await asha.page.getByRole('slider').fill('1');
  await expect(asha.page.getByText('Event 1 of')).toBeVisible();
  await expect(asha.page.getByRole('main').getByRole('status').first()).toHaveText('Planning');
  await asha.page.getByRole('link', { name: 'Chat and panels' }).click();
  await expect(box).toHaveValue('And second');
});

test('a confirmation needs words, and evidence added by hand says why the request is still open', async ({
  asha,
  booked: trip,
}) => {
  await asha.open(`/ops/conversations/${trip.id()}`);
  await asha.button('Add a fact').click();
  await expect(asha.page.getByRole('dialog')).toContainText('no fact completes them meanwhile');
  await asha.page
    .getByLabel('It is')
    .selectOption({ label: 'Verified evidence for “Transfer confirmation”' });
  await asha.fill({ Fact: 'Joseph said yes' });
  await expect(asha.page.getByRole('dialog')).toHaveCount(0);
  await asha.page.getByRole('link', { name: 'Airport transfer to confirm' }).click();
  await expect(asha.task).toContainText('“Joseph said yes”. It completes nothing while this request is open');
  await asha.decide('1', '   ', 'Control+Enter');
  await expect(asha.task.getByRole('alert')).toContainText('not only spaces');
});

test('a note that is being written doesn’t become a reply', async ({ asha, booked: _ }) => {
  await asha.tasks.click();
  await expect(asha.task).toBeVisible();
  await asha.page.keyboard.type('nSlow payer');
  await asha.page.keyboard.press('Escape');
  await asha.page.keyboard.press('r');
  await expect(asha.page.getByLabel('Message to the traveler')).toBeFocused();
  await expect(asha.page.getByLabel('Message to the traveler')).toHaveValue('');
  await asha.page.keyboard.press('Escape');
  await asha.page.keyboard.press('n');
  await expect(asha.page.getByLabel('Note for staff')).toHaveValue('Slow payer');
});

test('a claim shows to colleagues, and a snoozed task leaves the queue', async ({ asha, ben, booked: _ }) => {
  await asha.tasks.click();
  await expect(asha.task).toBeVisible();
  for (const sentence of ['sure thing', 'can do']) {
    await asha.page.keyboard.type(sentence);
    await asha.page.keyboard.press('Escape');
  }
  await expect(ben.tasks).toHaveCount(1);
  await expect(ben.tasks).not.toContainText('Claimed');
  await asha.page.keyboard.press('Alt+c');
  await expect(ben.tasks).toHaveText([/Claimed by Asha/]);
  await asha.page.keyboard.press('Alt+s');
  await expect(ben.tasks).toHaveCount(0);
  await ben.page.getByRole('link', { name: 'Snoozed' }).click();
  await expect(ben.tasks).toHaveCount(1);
});

test('a traveler asks for a person, who takes over, corrects an answer and hands back', async ({
  asha,
  trip,
  page,
}) => {
  await trip.open();
  await trip.say('Arriving 12 March 2099');
  await page.getByRole('button', { name: 'Talk to a person' }).click();
  await asha.tasks.filter({ hasText: 'Asks for a person' }).click();
  await asha.reply('Hello, <b>Asha</b> here.');
  await expect(page.getByRole('region', { name: 'Chat' })).toContainText('Hello, <b>Asha</b> here.');

  const replies = await trip.replies.count();
  await trip.send('We leave on the 14th');
  await expect(asha.tasks).toHaveText([/Waiting for a reply/]);
  await expect(asha.transcript).toContainText('We leave on the 14th');
  await asha.page.keyboard.press('Escape');
  await asha.page.keyboard.press('o');
  await asha.page.getByRole('button', { name: /Departure date/ }).click();
  await asha.page.getByRole('dialog').getByLabel('Departure date').fill('2099-03-14');
  await asha.page.keyboard.press('Enter');
  await expect(trip.answer('Departure date')).toContainText('Sat 14 Mar 2099');
  await expect(trip.replies).toHaveCount(replies);

  await asha.page.keyboard.press('Escape');
  await asha.button('Hand back').click();
  await expect(trip.replies.last()).toContainText('How many');
});

const slow = test.extend({
  provider: running(startSlowProvider),
  server: ({ provider }, use) => withServer(provider.settings, use),
});

slow('a takeover cuts off a reply that is being written', async ({ asha, trip, page, provider, api }) => {
  const chat = page.getByRole('region', { name: 'Chat' });
  await trip.open();
  await trip.send('There are three of us');
  await expect(chat).toContainText(FIRST_HALF);
  await asha.open(`/ops/conversations/${trip.id()}`);
  await asha.button('Take over').click();
  await expect.poll(provider.openReplies).toBe(0);
  await expect(chat).toContainText('Asha');
  await expect(chat).not.toContainText(FIRST_HALF);
  const { messages } = (await api('GET', `/conversations/${trip.id()}/messages`)).body;
  expect(messages.map(({ text }) => text)).toEqual(['There are three of us']);
});

const wired = test.extend({
  supplier: running(startSupplier),
  server: ({ supplier }, use) => withServer(supplier.settings, use),
});

wired(
  'a dead webhook is retried from the queue, under the same key',
  async ({ asha, trip, page, supplier }) => {
    supplier.statuses.push(503, 503, 503);
    await trip.open();
    await trip.say(WHOLE_TRIP);
    await page.getByRole('button', { name: 'Allow' }).click();
    await asha.tasks.filter({ hasText: 'not delivered' }).click();
    await expect(asha.task).toContainText('503');
    await asha.button('Retry').click();
    await expect.poll(() => supplier.calls.length).toBe(4);
    expect(new Set(supplier.calls.map(({ key }) => key)).size).toBe(1);
    await expect(asha.tasks).toHaveText([/Airport transfer to confirm/]);
  },
);

wired(
  'a request that staff gave up on delivering is theirs to pass on',
  async ({ asha, trip, page, supplier }) => {
    supplier.statuses.push(503, 503, 503);
    await trip.open();
    await trip.say(WHOLE_TRIP);
    await page.getByRole('button', { name: 'Allow' }).click();
    await asha.tasks.filter({ hasText: 'not delivered' }).click();
    await asha.button('Give up on it').click();
    await expect(asha.page.getByRole('list', { name: 'Tasks' })).toHaveText(
      /^\s*To do\s*Airport transfer to confirm/,
    );
    await asha.tasks.click();
    await expect(asha.task).toContainText('may know nothing of this');
    await expect(page.getByRole('article', { name: 'Airport transfer' })).toContainText(
      'haven’t been able to reach',
    );
  },
);

test('the tab keeps its title while a refresh trickles in', async ({ asha, trip }) => {
  await trip.open();
  await trip.say('There are two of us');
  await asha.open(`/ops/conversations/${trip.id()}`);
  const titles = await asha.page.evaluateHandle(() => {
    const fetchWhole = window.fetch;
    window.fetch = async (...args) => {
      const response = await fetchWhole(...args);
      if (response.headers.get('content-type') !== 'text/x-component') return response;
      const lines = (await response.text()).split(/(?<=\n)/);
      const body = new ReadableStream({
        async pull(controller) {
          await new Promise((resolve) => setTimeout(resolve, 50));
          if (lines.length > 0) controller.enqueue(new TextEncoder().encode(lines.shift()));
          else controller.close();
        },
      });
      return Object.defineProperty(new Response(body, response), 'url', { value: response.url });
    };
    const seen = new Set();
    new MutationObserver(() => seen.add(document.title)).observe(document, {
      childList: true,
      subtree: true,
    });
    return seen;
  });
  await trip.say('Make that three people');
  await expect(asha.page.getByText('Make that three people').first()).toBeVisible();
  expect(await titles.evaluate((seen) => [...seen])).toEqual(['Conversation · Throughline']);
});
