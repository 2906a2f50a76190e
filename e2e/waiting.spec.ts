import { EventEmitter, once } from 'node:events';
import { startSlowModel } from '../lib/testing/slow-model';
import { adminLinkOf, deskOn } from './support/desk';
import { test as base, expect, running, withServer } from './support/fixtures';

const test = base.extend({
  model: running(() => startSlowModel([4000, 4000])),
  server: ({ model }, use) => withServer(model.settings, use),
});

test('a plain answer’s receipt shows while the model thinks, and the desk has its tokens and time', async ({
  trip,
  server,
  page,
}) => {
  await trip.open();
  await trip.send('There are 3 of us');
  await expect(trip.receipts).toContainText('3 people');
  expect(await trip.replies.count()).toBe(0);
  await expect(trip.replies).toHaveText([/Thank you/]);

  const id = trip.id();
  const desk = deskOn(page);
  await desk.join(adminLinkOf(server), { Name: 'Asha', Email: 'asha@example.com' });
  for (const path of ['/ops/overview', `/ops/conversations/${id}?tab=traces`]) {
    await desk.open(path);
    await expect(page.getByRole('main')).toContainText(
      /Tokens1,020Input from the cache0%Hosted calls per reply1\.0Mean time to reply\d+\.\d s/,
    );
  }
});

test('a burst gets one reply, and each of its answers a receipt', async ({ trip, model, page, server }) => {
  const burst = ['hi', 'we are 3 people', 'arriving 12 March 2099', 'sorry, 4 of us', 'are there hippos?'];
  await trip.open();
  await trip.say('hello');
  for (const text of burst) await trip.send(text);
  await expect(trip.replies).toHaveCount(2);
  await expect(page.getByTestId('preview')).toHaveCount(0);
  await expect(trip.answer('Party size')).toContainText('4');
  await expect(trip.receipts.last()).toContainText('4 people');
  expect([...model.seen.begun.keys()].at(-1)).toBe(burst.join('\n'));

  await page.reload();
  for (const text of burst) await expect(page.getByRole('log')).toContainText(text);
  await expect(trip.replies).toHaveCount(2);

  const id = trip.id();
  const desk = deskOn(page);
  await desk.join(adminLinkOf(server), { Name: 'Asha', Email: 'asha@example.com' });
  await desk.open(`/ops/conversations/${id}?tab=traces`);
  await expect(page.locator('summary', { hasText: 'Answered with the next message' }).first()).toBeVisible();
});

test('what is sent or typed while the first message starts the conversation goes with it', async ({
  trip,
  page,
}) => {
  await trip.open();
  const network = new EventEmitter();
  const arrived = once(network, 'ready');
  await page.route(/\/c\/[^/]+\?_rsc=/, async (route) => {
    await arrived;
    await route.continue();
  });
  for (const text of ['we are 4 people', 'sorry, 5 of us', 'arriving 12 March 2099']) await trip.send(text);
  await trip.box.pressSequentially('are there hi');
  network.emit('ready');
  await expect(trip.answer('Arrival date')).toContainText('12 Mar');
  await expect(trip.answer('Party size')).toContainText('5');
  await expect(trip.box).toHaveValue('are there hi');
  await trip.open('/');
  await expect(trip.box).toHaveValue('');
  await expect(page.locator('a[href^="/c/"]')).toHaveCount(1);
});
