import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { addBrowser, readNotifications, sendTrial } from '@/lib/desk/notifications';
import { openStaff } from '@/lib/server/sessions/staff';
import { readSettings } from '@/lib/server/settings/settings';
import { begin } from '@/lib/testing/begin';
import { atDesk, tasksIn } from '@/lib/testing/desk';
import { startPushService } from '@/lib/testing/push-service';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import naivasha from '@/lib/workflows/naivasha/workflow';
import { Notifier } from './notifier';

const MINUTE = 60;
const HOUR = 3600;

/** `answer` is what the server does once it has the whole message. */
async function startSmtp() {
  const smtp = { mails: [], answer: (done) => done() };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope }, done) {
      const { subject, text } = await simpleParser(stream);
      smtp.mails.push({ to: envelope.rcptTo[0].address, subject, text });
      smtp.answer(done, server);
    },
  });
  const socket = server.listen(0, '127.0.0.1');
  await once(socket, 'listening');
  onTestFinished(() => server.close());
  return Object.assign(smtp, { url: `smtp://127.0.0.1:${socket.address().port}` });
}

/** A site with one member, whose notifier has not yet started. */
async function openSite(environment = {}) {
  const [smtp, service, folder] = [await startSmtp(), await startPushService(), temporaryFolder()];
  onTestFinished(service.close);
  const settings = readSettings({
    SMTP_URL: smtp.url,
    SMTP_FROM: 'trips@example.com',
    THROUGHLINE_PUBLIC_URL: 'https://trips.example.com',
    THROUGHLINE_PUSH_ORIGINS: service.origin,
    ...environment,
  });
  const store = await temporaryStore(folder);
  const trip = await begin(naivasha, { store });
  const { conversations, clock } = trip;
  const staff = await openStaff(store, settings);
  const running = [];

  async function join(name) {
    const link = await staff.add({ name, email: `${name}@example.com`, role: 'operator' });
    return (await staff.join(link.value.split('/').at(-1), 'a long password', {})).value;
  }
  const asha = await join('asha');
  const call = () => ({ store, settings, conversations, notifier: running[0], member: asha });
  async function pass(seconds = 0) {
    clock.now = addSeconds(clock.now, seconds);
    await Promise.all(running.map((notifier) => notifier.look()));
    await Promise.all(running.map(({ jobs }) => jobs.idle()));
  }
  return {
    ...{ smtp, service, store, staff, trip, asha, running, join, call, pass },
    subjects: () => smtp.mails.map(({ subject }) => subject),
    screen: () => readNotifications(call()),
    addBrowser: (subscription = service.subscription) =>
      addBrowser(call(), { subscription, label: 'Firefox' }),
    /** Another process, with a connection of its own. */
    async start() {
      const fail = (error) => expect.soft(error).toBeUndefined();
      running.push(await Notifier.open(await temporaryStore(folder), conversations, settings, fail));
      await pass();
    },
    async ask(tag = 'person') {
      const other = await begin(naivasha, { store });
      other.clock.now = clock.now;
      await other.inbox.post({ tag, text: 'My secret words' });
      return other;
    },
  };
}

async function startSite(environment) {
  const site = await openSite(environment);
  await site.start();
  return site;
}

test('a task is told once in each place, by three processes and after a restart, without the traveler’s words', async () => {
  const site = await startSite();
  await site.addBrowser();
  await site.start();
  await site.start();
  await site.trip.say('I’m Amina Wekesa. Our driver hasn’t shown up');
  await site.pass();
  site.running.length = 0;
  await site.start();
  await site.pass(5 * MINUTE);

  const path = `/ops?of=${site.trip.id}&task=${(await tasksIn(site.trip))[0].key}`;
  const title = 'Urgent: Someone reports trouble';
  expect(site.smtp.mails).toEqual([
    {
      to: 'asha@example.com',
      subject: title,
      text: expect.stringContaining(`https://trips.example.com${path}`),
    },
  ]);
  expect(site.service.pushes).toMatchObject([
    {
      headers: { urgency: 'high', authorization: expect.stringContaining(site.running[0].publicKey) },
      message: { title, path },
    },
  ]);
  expect(JSON.stringify([site.smtp.mails, site.service.pushes])).not.toMatch(/Amina|driver/);
});

test('each member hears only of what they chose, and a removed one of nothing', async () => {
  const site = await startSite();
  const [ben, cate, dan] = [await site.join('ben'), await site.join('cate'), await site.join('dan')];
  await site.staff.add({ name: 'Invited', email: 'invited@example.com', role: 'operator' });
  await site.addBrowser();
  await site.store.destinations.choose(site.asha.id, { email: ['normal'], push: ['urgent'] });
  await site.store.destinations.choose(cate.id, { email: [], push: [] });
  await site.pass();
  await site.staff.remove(dan.id);
  await site.ask('person');
  await site.pass();
  await site.ask('question');
  await site.pass(MINUTE);
  expect(site.smtp.mails).toMatchObject([
    { to: ben.email, subject: 'Urgent: Someone asks for a person' },
    { to: site.asha.email, subject: 'Someone has a question' },
  ]);
  expect(site.service.pushes).toHaveLength(1);
});

test('a burst is one notification, without what has been settled or claimed meanwhile', async () => {
  const site = await startSite();
  await site.ask();
  await site.pass();
  const burst = [];
  for (let count = 0; count < 14; count++) {
    burst.push(await site.ask());
    await site.pass(2);
  }
  const [{ key }] = await tasksIn(burst[0]);
  await atDesk(burst[0], site.asha)({ type: 'claim-task', task: key });
  await atDesk(burst[1], site.asha)({ type: 'end-conversation', as: 'closed' });
  await site.pass(MINUTE);
  expect(site.subjects()).toEqual(['Urgent: Someone asks for a person', '12 tasks in the queue, 12 urgent']);
  expect(site.smtp.mails[1].text).toContain('And 2 more');
});

test('an urgent task is sent again at growing intervals, and then no more', async () => {
  const site = await startSite();
  await site.ask();
  const counts = [];
  for (const seconds of [0, 9 * MINUTE, MINUTE, 29 * MINUTE, MINUTE, 2 * HOUR, 8 * HOUR, 48 * HOUR]) {
    await site.pass(seconds);
    counts.push(site.smtp.mails.length);
  }
  expect(counts).toEqual([1, 1, 2, 2, 3, 4, 5, 5]);
  expect(site.subjects()[1]).toBe('Urgent, still waiting: Someone asks for a person');
});

test('a claim stops the repeats, and a snooze holds them until it ends', async () => {
  const site = await startSite();
  const trip = await site.ask();
  const [desk, [{ key: task }]] = [atDesk(trip, site.asha), await tasksIn(trip)];
  await site.pass();
  await desk({ type: 'claim-task', task });
  await site.pass(HOUR);
  await desk({ type: 'snooze-task', task, hours: 3 });
  await desk({ type: 'release-task', task });
  await site.pass(HOUR);
  expect(site.smtp.mails).toHaveLength(1);
  await site.pass(HOUR);
  expect(site.smtp.mails).toHaveLength(2);
});

test('a traveler left waiting in a takeover is told to its operator, and later to everyone', async () => {
  const site = await startSite();
  const ben = await site.join('ben');
  await atDesk(site.trip, ben)({ type: 'say', text: 'Hello' });
  await site.pass(HOUR);
  await site.trip.concierge.send(site.trip.scope, { id: 'one', text: 'Are you there?' });
  await site.pass(MINUTE);
  expect(site.smtp.mails).toEqual([]);
  await site.pass(MINUTE);
  expect(site.smtp.mails).toMatchObject([
    { to: ben.email, subject: 'Urgent: Someone is waiting for a reply' },
  ]);
  await site.pass(10 * MINUTE);
  expect(site.smtp.mails.map(({ to }) => to).sort()).toEqual([site.asha.email, ben.email, ben.email]);
});

test('a task is told when its time comes, and again when it becomes urgent', async () => {
  const site = await startSite();
  await site.store.destinations.choose(site.asha.id, { email: ['urgent', 'normal'], push: [] });
  await site.trip.say('14 of us, arriving 7 March. My email is amina@example.com');
  await site.pass(23 * HOUR);
  expect(site.subjects()).toEqual([]);
  await site.pass(HOUR);
  await site.trip.inbox.post({ tag: 'question', text: 'Is there a hall?' });
  await site.pass(MINUTE);
  await site.pass(24 * HOUR);
  expect(site.subjects()).toEqual([
    'Someone has gone quiet',
    'Someone has a question',
    'Urgent: Someone has a question',
  ]);
});

test('what stood in the queue before the upgrade is never sent', async () => {
  const site = await openSite();
  await site.ask();
  await site.pass(MINUTE);
  await site.start();
  await site.pass(HOUR);
  expect(site.smtp.mails).toEqual([]);
  await site.ask();
  await site.pass();
  expect(site.subjects()).toEqual(['Urgent: Someone asks for a person']);
});

test('an email that is turned down is on the member’s screen, until a later try gets it through', async () => {
  const site = await startSite();
  site.smtp.answer = (done) => done(Object.assign(new Error('Mailbox full'), { responseCode: 452 }));
  await site.ask();
  await site.pass();
  expect(await site.screen()).toMatchObject({
    warning: 'Notifications to asha@example.com are not getting through.',
    mailbox: { problem: expect.stringContaining('Mailbox full'), lastSent: undefined },
  });
  site.smtp.answer = (done) => done();
  await site.pass(MINUTE);
  await site.pass(MINUTE);
  expect(site.smtp.mails).toHaveLength(2);
  expect(await site.screen()).toMatchObject({ warning: undefined, mailbox: { lastSent: '1 min ago' } });
});

test('an email that may have arrived is not sent again, and the screen says so', async () => {
  const site = await startSite();
  site.smtp.answer = (_, server) => [...server.connections][0].close();
  await site.ask();
  await site.pass();
  await site.pass(5 * MINUTE);
  expect(site.smtp.mails).toHaveLength(1);
  expect((await site.screen()).mailbox.problem).toContain('may not have arrived');
});

test('nor is one whose process stopped while sending it', async () => {
  const site = await startSite();
  site.smtp.answer = () => {};
  await site.ask();
  const stuck = site.running.pop();
  await stuck.look();
  await vi.waitFor(() => expect(site.smtp.mails).toHaveLength(1));
  await site.start();
  await site.pass(5 * MINUTE);
  expect(site.smtp.mails).toHaveLength(1);
  expect((await site.screen()).mailbox.problem).toContain('stopped while it was sending');
  await stuck.close();
});

test('without email set up, the screen says so, and push still goes', async () => {
  const site = await startSite({ SMTP_URL: '' });
  expect(await site.screen()).toMatchObject({ mailbox: undefined, isOn: false, warning: undefined });
  await site.store.destinations.choose(site.asha.id, { email: ['urgent'], push: ['urgent'] });
  await site.addBrowser();
  await site.ask();
  await site.pass();
  expect(site.service.pushes).toHaveLength(1);
  expect(await site.screen()).toMatchObject({ isOn: true, warning: expect.stringContaining('not set up') });
});

test('a browser that its push service has dropped is tried no more, until it is added again', async () => {
  const site = await startSite({ SMTP_URL: '' });
  await site.addBrowser();
  site.service.answer.status = 410;
  await site.ask();
  await site.pass();
  await site.pass(HOUR);
  expect(site.service.pushes).toHaveLength(1);
  expect(await site.screen()).toMatchObject({
    isOn: false,
    browsers: [{ problem: expect.stringContaining('Turn push on again') }],
  });
  await site.addBrowser();
  expect(await site.screen()).toMatchObject({ isOn: true, warning: undefined });
});

test('an address that the settings don’t allow gets no request: not directly, nor by a redirect', async () => {
  const [site, unlisted] = [await startSite(), await startPushService()];
  onTestFinished(unlisted.close);
  expect(await site.addBrowser(unlisted.subscription)).toMatchObject({ refusal: { code: 'policy' } });

  await site.addBrowser();
  await site.store.destinations.addBrowser(site.asha.id, unlisted.subscription, 'Once allowed');
  Object.assign(site.service.answer, { status: 307, headers: { location: unlisted.subscription.endpoint } });
  const problems = [];
  for (const { id } of (await site.screen()).browsers)
    problems.push((await sendTrial(site.call(), id)).refusal.message);
  expect(problems).toEqual([
    expect.stringContaining('answered 307'),
    expect.stringContaining('THROUGHLINE_PUSH_ORIGINS'),
  ]);
  expect(unlisted.pushes).toEqual([]);
});

test('a member can neither test nor remove a colleague’s browser', async () => {
  const site = await startSite();
  const ben = await site.join('ben');
  await site.addBrowser();
  const [{ id }] = (await site.screen()).browsers;
  expect(await sendTrial({ ...site.call(), member: ben }, id)).toMatchObject({
    refusal: { code: 'not-found' },
  });
  await site.store.destinations.removeBrowser(ben.id, id);
  expect((await site.screen()).browsers).toHaveLength(1);
});
