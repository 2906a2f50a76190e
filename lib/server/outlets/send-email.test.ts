import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addSeconds } from '@/lib/core/base/calendar';
import { OutboxWorker } from '@/lib/engine/outbox-worker';
import { withTransfer } from '@/lib/testing/transfer';
import { deliverWith } from './deliver';

/** `answer` is what the server does once it has the whole message. */
async function startSmtp({ answer = (done) => done(), ...options } = {}) {
  const seen = { mails: [], logins: [], closed: 0 };
  const smtp = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onAuth({ username, password }, { secure }, done) {
      seen.logins.push({ password, secure });
      done(null, { user: username });
    },
    async onData(stream, _, done) {
      seen.mails.push(await simpleParser(stream));
      answer(done, smtp);
    },
    onClose: () => seen.closed++,
    ...options,
  });
  const socket = smtp.listen(0, '127.0.0.1');
  await once(socket, 'listening');
  onTestFinished(() => smtp.close());
  return Object.assign(seen, { port: socket.address().port });
}

/** An address on another machine, whose proxy leads every connection to the test's own server. */
async function asRemote({ port }, { login = 'trips:secret@', query = '' } = {}) {
  const proxy = createServer().on('connect', (_, client) => {
    const server = connect(port, '127.0.0.1');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return `smtp://${login}mail.invalid:587?proxy=http://127.0.0.1:${proxy.address().port}${query}`;
}

/** Queues one email, gives it three chances to go, and returns it if it is still in the outbox. */
async function deliverTo(url, options = {}) {
  const trip = await withTransfer('requested', { outlets: { email: true } });
  const { conversations, clock, faults } = trip;
  await trip.forms.answer({ 'guest.email': 'amina@example.com' });
  await trip.host.inbox.resolve({ inboxId: trip.inboxId, outcome: 'success', response: 'TX-1' });
  const mail = { url, from: 'trips@example.com', publicUrl: 'https://trips.example.com' };
  const worker = new OutboxWorker({
    conversations,
    deliver: deliverWith({ supplier: {}, mail }),
    retrySeconds: [10, 10],
    onError: (error) => faults.push(error),
    ...options,
  });
  for (let chance = 0; chance < 3; chance++) {
    clock.now = addSeconds(clock.now, 60);
    worker.pickUp(await trip.load());
    await worker.jobs.idle();
  }
  expect(faults).toEqual([]);
  return (await trip.load()).state.effects.find(({ work }) => work.kind === 'email');
}
const local = ({ port }, login = '') => `smtp://${login}127.0.0.1:${port}`;

test('an email says that a machine sent it', async () => {
  const smtp = await startSmtp();
  expect(await deliverTo(local(smtp))).toBeUndefined();
  expect(smtp.mails.map(({ headers }) => headers.get('auto-submitted'))).toEqual(['auto-generated']);
});

test('a try that has run out of time sends nothing later, so a slow server gets one copy', async () => {
  let tries = 0;
  const smtp = await startSmtp({
    onRcptTo: (_to, _session, done) => void setTimeout(tries++ === 0 ? 2500 : 0).then(() => done()),
  });
  expect(await deliverTo(local(smtp), { timeoutSeconds: 2 })).toBeUndefined();
  await vi.waitFor(() => expect(smtp.closed).toBe(2), 5000);
  expect(smtp.mails).toHaveLength(1);
});

test.each([
  ['never answers', () => {}],
  ['hangs up', (_, smtp) => [...smtp.connections][0].close()],
])('a server that has the whole email and %s gets no second copy, and staff are told', async (_, answer) => {
  const smtp = await startSmtp({ answer });
  expect(await deliverTo(local(smtp), { timeoutSeconds: 2 })).toMatchObject({
    isDead: true,
    error: expect.stringContaining('may have arrived'),
  });
  expect(smtp.mails).toHaveLength(1);
});

test('a server that takes a minute to confirm an email has sent it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const smtp = await startSmtp({
    socketTimeout: 600_000,
    answer: (done) => vi.advanceTimersByTimeAsync(60_000).then(() => done()),
  });
  expect(await deliverTo(local(smtp))).toBeUndefined();
  expect(smtp.mails).toHaveLength(1);
});

test('an email that the server turns down at its end is tried again', async () => {
  const refusals = [Object.assign(new Error('Try later'), { responseCode: 451 })];
  const smtp = await startSmtp({ answer: (done) => done(refusals.pop()) });
  expect(await deliverTo(local(smtp))).toBeUndefined();
  expect(smtp.mails).toHaveLength(2);
});

test.each(['', '&ignoreTLS=true'])('a password never leaves the machine in clear (%s)', async (query) => {
  const smtp = await startSmtp();
  const { error } = await deliverTo(await asRemote(smtp, { query }));
  expect(error).toMatch(/did not start TLS.*SMTP_URL.*smtps:/);
  expect(error).not.toContain('secret');
  expect(smtp).toMatchObject({ logins: [], mails: [] });
});

test('a password goes over STARTTLS', async () => {
  const smtp = await startSmtp({ disabledCommands: [] });
  await deliverTo(await asRemote(smtp, { query: '&tls.rejectUnauthorized=false' }));
  expect(smtp).toMatchObject({ logins: [{ password: 'secret', secure: true }], mails: [{}] });
});

test.each([
  ['on this machine', (smtp) => local(smtp, 'trips:secret@')],
  ['that needs no password', (smtp) => asRemote(smtp, { login: '' })],
  ['that its owner exempts', (smtp) => asRemote(smtp, { query: '&requireTLS=false' })],
])('a server %s needs no TLS', async (_, urlOf) => {
  const smtp = await startSmtp();
  expect(await deliverTo(await urlOf(smtp))).toBeUndefined();
  expect(smtp.mails).toHaveLength(1);
});
