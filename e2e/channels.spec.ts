import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { createRelay } from '../docs/examples/relay';
import { API_KEY } from '../lib/testing/server';
import { contractOf } from './support/contract';
import { test as base, conversationOn, expect, running, withServer } from './support/fixtures';
import { newSecret } from './support/supplier';

/** The host's own system. It keeps each webhook that it takes, and hands it to `onHook`. */
async function startHost() {
  const host = { secret: newSecret(), hooks: [], refused: 0, isDown: false, onHook: async () => {} };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    if (host.isDown) host.refused++;
    else {
      await host.onHook(body, request.headers);
      host.hooks.push(JSON.parse(body));
    }
    response.writeHead(host.isDown ? 503 : 204).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const settings = {
    THROUGHLINE_EVENTS_URL: `http://127.0.0.1:${server.address().port}/events`,
    THROUGHLINE_EVENTS_SECRET: host.secret,
    THROUGHLINE_RETRY_SECONDS: '0,0',
  };
  return Object.assign(host, { settings, close: () => server.close().closeAllConnections() });
}

const test = base.extend({
  host: running(startHost),
  async server({ host }, use) {
    await withServer(host.settings, async (server) => {
      const contract = await contractOf(server);
      await use(server);
      expect(host.hooks.flatMap(contract.webhook)).toEqual([]);
    });
  },
});

test('the example relay plans and books a trip in text alone, with no polling', async ({
  server,
  host,
  api,
}) => {
  const phone = '+254 700 000001';
  const inbox = [];
  const relay = createRelay({
    url: server.url,
    key: API_KEY,
    secret: host.secret,
    workflow: 'naivasha',
    send: async (to, text) => void inbox.push({ to, text }),
  });
  host.onHook = relay.fromThroughline;
  async function reads(pattern, action) {
    const seen = inbox.length;
    await action();
    const found = () => inbox.slice(seen).find(({ text }) => pattern.test(text))?.text;
    await expect.poll(() => found() ?? inbox.slice(seen)).toEqual(expect.stringMatching(pattern));
    return found();
  }
  const says = (text, pattern) => reads(pattern, () => relay.fromTraveler(phone, randomUUID(), text));

  await says('We come from 12 to 14 March 2099', /^Saved: .*12 Mar[\s\S]*How many of you/);
  await says('2', /^Saved: 2 people[\s\S]*\n1\. Quiet\n2\. Lively/);
  await says('1', /\n3\. Cottage/);
  await says(' 3. ', /\n1\. Papyrus Cottage, KES 14,000 a night/);
  await says('1', /^Saved: Papyrus Cottage/);
  await says('I am Amina Wekesa, amina@example.com', /transfer/);
  const card = await says(
    'Yes, a transfer please. KQ101, landing at 06:30',
    /^May we send this\? Airport transfer/,
  );
  expect(card).toContain('Flight number: KQ101');
  await says('allow 1', /^There is no such request for permission/);
  await says(/ALLOW \d+/.exec(card)[0].toLowerCase(), /^Allowed/);

  const [{ id }] = (await api('GET', `/conversations?traveler=${encodeURIComponent(phone)}`)).body
    .conversations;
  const [request] = (await api('GET', `/conversations/${id}`)).body.inbox;
  await reads(/has confirmed your airport transfer[\s\S]*TX-1/, () =>
    api('POST', `/conversations/${id}/inbox/${request.id}`, {
      id: 'a',
      outcome: 'success',
      response: 'TX-1',
    }),
  );
  await expect.poll(() => host.hooks.map(({ type }) => type)).toContain('conversation.ready');
  expect(host.hooks.map(({ data }) => data.task)).toContainEqual({
    key: request.id,
    kind: 'supplier',
    urgency: 'normal',
  });
  expect(host.hooks.filter(({ data }) => data.kind === 'news')).toHaveLength(1);
  expect(new Set(inbox.map(({ to }) => to))).toEqual(new Set([phone]));
});

test('webhooks keep their order through an outage and a crash', async ({ server, host, api }) => {
  const { id, say, state } = await conversationOn(api);
  host.isDown = true;
  for (const count of ['2', '3']) await say(count, `${count} of us`);
  await expect
    .poll(async () => (await state()).effects.map(({ status }) => status))
    .toEqual(['dead', 'pending']);
  await server.kill();
  host.isDown = false;
  await server.start();
  await say('4', '4 of us');
  await expect.poll(async () => (await state()).effects).toEqual([]);
  expect(host.hooks.map(({ data }) => data.inReplyTo)).toEqual(['2', '3', '4']);
  const { messages } = (await api('GET', `/conversations/${id}/messages`)).body;
  expect(host.hooks.map(({ data }) => data.message)).toEqual(
    messages.filter(({ role }) => role === 'assistant'),
  );
});
