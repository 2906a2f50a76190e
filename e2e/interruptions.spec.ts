import { test as base, expect, running, tripOn, withServer } from './support/fixtures';
import { startLine } from './support/line';
import { FIRST_HALF, startSlowProvider, WHOLE_REPLY } from './support/slow-provider';

const test = base.extend({
  provider: running(startSlowProvider),
  server: ({ provider }, use) => withServer(provider.settings, use),
});

const isMidReply = (page) => expect(page.getByTestId('preview')).toHaveText(`Concierge: ${FIRST_HALF}`);

async function hasOneWholeReply(page) {
  const trip = tripOn(page);
  await expect(trip.replies).toHaveText([`Concierge: ${WHOLE_REPLY}`]);
  await expect(page.getByTestId('preview')).toHaveCount(0);
  await expect(page.getByText('There are three of us')).toHaveCount(1);
  await expect(trip.receipts).toHaveText([/Saved: 3 people/]);
  await expect(trip.answer('Party size')).toContainText('3 people');
}

test.beforeEach(async ({ trip, api }) => {
  const { body } = await api('POST', '/conversations', { workflow: 'naivasha' });
  await trip.open(body.url);
});

test('panels change while the reply streams, and a reload or a second tab ends with that one reply', async ({
  trip,
  page,
  provider,
}) => {
  await expect(page.getByText('Replies come from slow-model.')).toBeVisible();
  const watching = await page.context().newPage();
  await tripOn(watching).open(page.url());

  await trip.send('There are three of us');
  await isMidReply(page);
  await expect(trip.answer('Party size')).toContainText('3 people');
  await isMidReply(watching);
  await page.reload();
  await isMidReply(page);

  provider.finish();
  await hasOneWholeReply(page);
  await hasOneWholeReply(watching);
});

test('a closed tab does not end the turn', async ({ trip, page, context, provider }) => {
  await trip.send('There are three of us');
  await isMidReply(page);
  const url = page.url();
  await page.close();
  provider.finish();
  const reopened = await context.newPage();
  await reopened.goto(url);
  await hasOneWholeReply(reopened);
});

test('a connection that drops in mid-reply comes back to the whole reply', async ({
  trip,
  page,
  server,
  provider,
}) => {
  const line = await startLine(server.url);
  await trip.open(page.url().replace(server.url, line.url));
  await trip.send('There are three of us');
  await isMidReply(page);
  line.cut();
  await expect(page.getByText('Connection lost. Reconnecting…')).toBeVisible();
  provider.finish();
  line.mend();
  await hasOneWholeReply(page);
  line.close();
});

test('when a server is killed in mid-reply, the next one finishes the turn', async ({
  trip,
  page,
  server,
  provider,
}) => {
  await trip.send('There are three of us');
  await isMidReply(page);
  await server.kill();
  await expect(page.getByText('Connection lost. Reconnecting…')).toBeVisible();
  await expect.poll(provider.openReplies).toBe(0);

  await server.start();
  await expect.poll(provider.openReplies).toBe(1);
  provider.finish();
  await hasOneWholeReply(page);
});

test('stop ends the model’s request, and the reply stays stopped', async ({ trip, page, provider }) => {
  await trip.send('There are three of us');
  await isMidReply(page);
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(provider.openReplies).toBe(0);
  await page.reload();
  await expect(trip.replies).toHaveText([`Concierge: ${FIRST_HALF}You stopped this reply.`]);
  await expect(page.getByRole('group', { name: 'Which day do you arrive?' })).toBeVisible();
});

for (const [when, reaches] of [
  ['before', false],
  ['after', true],
]) {
  test(`a send that fails ${when} it is saved ends as one message`, async ({ trip, page, provider }) => {
    await page.route('**/c/*/view*', (route) => route.abort());
    await page.route('**/c/*', async (route) => {
      if (route.request().method() !== 'POST') return route.continue();
      if (reaches) {
        void route.fetch().catch(() => {});
        await expect.poll(provider.openReplies).toBe(1);
      }
      await route.abort();
    });
    await trip.send('There are three of us');
    await expect(page.getByText('Not sent.')).toBeVisible();
    await page.unroute('**/c/*');
    if (!reaches) await trip.open(page.url());

    await page.getByRole('button', { name: 'Retry' }).click();
    await page.unroute('**/c/*/view*');
    await isMidReply(page);
    provider.finish();
    await hasOneWholeReply(page);
  });
}
