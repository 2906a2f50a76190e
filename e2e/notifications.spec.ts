import { setTimeout } from 'node:timers/promises';
import { startPushService } from '../lib/testing/push-service';
import { expectSound } from './support/axe';
import { test as base } from './support/desk';
import { expect, running, withServer } from './support/fixtures';
import { startMailbox } from './support/mailbox';

/** Long enough for every process to have looked at the queue twice more. */
const TWO_LOOKS_MS = 5000;

const test = base.extend({
  mailbox: running(startMailbox),
  service: running(startPushService),
  // Email needs the site's public address, which is known only once the server has a port.
  server: ({ mailbox, service }, use) =>
    withServer({ THROUGHLINE_PUSH_ORIGINS: service.origin }, async (server) => {
      await server.kill();
      Object.assign(server.env, mailbox.settings, { THROUGHLINE_PUBLIC_URL: server.url });
      await server.start();
      await use(server);
    }),
});

/** A real subscription would come from the browser maker's service. The rest of the browser's side is real. */
async function subscribesAt({ page }, subscription) {
  await page.context().grantPermissions(['notifications']);
  await page.addInitScript((json) => {
    const own = { ...json, toJSON: () => json, unsubscribe: async () => true };
    PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? own : null);
    PushManager.prototype.subscribe = async () => {
      localStorage.subscribed = 'yes';
      return own;
    };
  }, subscription);
}

/** Hands the service worker a push, as the browser would, and returns what it then shows. */
async function shownFor({ page }, message) {
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await registered;
  const origin = new URL(scopeURL).origin;
  await session.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId,
    data: JSON.stringify(message),
  });
  return () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, data }) => ({
        title,
        ...data,
      })),
    );
}

test('asking for a person reaches a mailbox and a push service once each, with two processes and a restart', async ({
  asha,
  trip,
  server,
  mailbox,
  service,
}) => {
  test.slow();
  await subscribesAt(asha, service.subscription);
  await asha.open('/ops/notifications');
  await asha.button('Turn on push in this browser').click();
  await expect(asha.page.getByRole('list', { name: 'Browsers' })).toContainText('this browser');
  await expectSound(asha.page);

  await withServer({ ...server.env, PORT: '0' }, async () => {
    await trip.open();
    const reply = await trip.say('Can I talk to a person about my wheelchair?');
    await expect(reply).toContainText(
      /Our team is (in|away) until .*Nairobi time.*How can our team reach you/,
    );
    await expect(trip.control(/./)).toHaveCount(0);
    await expect.poll(() => [mailbox.mails.length, service.pushes.length]).toEqual([1, 1]);
    await server.kill('SIGTERM');
    await server.start();
    await setTimeout(TWO_LOOKS_MS);
  });

  const title = 'Urgent: Someone asks for a person';
  expect(mailbox.mails).toMatchObject([{ to: ['asha@example.com'], subject: title }]);
  expect(service.pushes).toMatchObject([{ message: { title } }]);
  const [{ message }] = service.pushes;
  expect(mailbox.mails[0].text).toContain(server.url + message.path);
  expect(JSON.stringify([mailbox.mails, message])).not.toContain('wheelchair');
  await expect.poll(await shownFor(asha, message)).toEqual([{ title, path: message.path }]);

  await expect(await trip.say('0712 345678')).not.toContainText('?');
  await asha.open(message.path);
  await expect(asha.task).toContainText(/my wheelchair.*Reach them at \+254712345678/);
});

test('a member’s choices are kept, and a failure to send is on every page until it is mended', async ({
  asha,
  trip,
  mailbox,
  service,
}) => {
  await subscribesAt(asha, service.subscription);
  await asha.open('/ops/notifications');
  const saved = asha.page.waitForResponse((response) => response.request().method() === 'POST');
  await asha.page.getByLabel('Urgent, by email').click();
  await saved;
  await asha.open('/ops/notifications');
  await expect(asha.page.getByLabel('Urgent, by email')).not.toBeChecked();
  await asha.button('Turn on push in this browser').click();
  await expect(asha.button('Remove')).toBeVisible();
  await asha.open('/ops');

  service.answer.status = 503;
  await trip.open();
  await expect(await trip.say('our driver hasn’t shown up')).toContainText('marked as urgent');
  await expect(asha.tasks).toContainText(['Reports trouble']);
  const warning = asha.page.getByRole('status', { name: 'Your notifications' });
  await expect(warning).toContainText('are not getting through');
  await warning.getByRole('link').click();
  const browsers = asha.page.getByRole('list', { name: 'Browsers' });
  await expect(browsers).toContainText('Its push service answered 503.');

  service.answer.status = 201;
  await browsers.getByRole('button', { name: 'Send a test' }).click();
  await expect(warning).toBeEmpty();
  await expect
    .poll(() => service.pushes.map(({ message }) => message.title))
    .toEqual([
      'Urgent: Someone reports trouble',
      'Notifications reach you here',
      'Urgent: Someone reports trouble',
    ]);
  expect(mailbox.mails).toEqual([]);
});

base(
  'a site with no email says so, refuses an unlisted push service, and queues a finished trip',
  async ({ asha, trip }) => {
    const unlisted = await startPushService();
    await subscribesAt(asha, unlisted.subscription);
    await expect(asha.page.getByRole('link', { name: 'Notifications: none reach you' })).toBeVisible();
    await asha.open('/ops/notifications');
    await expect(asha.page.getByRole('region', { name: 'Email' })).toContainText('Email is not set up');
    await asha.button('Turn on push in this browser').click();
    await expect(asha.page.getByRole('region', { name: 'Push' })).toContainText(
      'not one that this site sends to',
    );
    unlisted.close();

    await trip.open();
    await trip.say(
      'I’m Amina Wekesa, amina@example.com. Three of us, 12 March 2099 to 14 March 2099. We already have somewhere to stay. No transfer. No dietary needs.',
    );
    await asha.open('/ops');
    await asha.tasks.filter({ hasText: 'Trip ready' }).click();
    await expect(asha.task).toContainText('Reach them at amina@example.com');
    await asha.task.getByRole('button', { name: 'Mark as done' }).click();
    await expect(asha.task).toContainText('Asha marked this as done.');
    await expect(asha.tasks).toHaveCount(0);
  },
);
