import { API_KEY } from '../lib/testing/server';
import { test as base, conversationOn, expect, REFERENCE } from './support/fixtures';

const sentAt = '2027-03-03T09:00:00+03:00';

const test = base.extend({
  /** Calls the routes of one new conversation. */
  async on({ api }, use) {
    const { status, body } = await api('POST', '/conversations', { workflow: 'naivasha', traveler: 'crm-7' });
    expect([status, body.url]).toEqual([
      201,
      expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/link\/[\w-]{32}$/),
    ]);
    await use((method, path = '', ...rest) => api(method, `/conversations/${body.id}${path}`, ...rest));
  },
});

test('a message returns the reply and the state, and a repeat changes nothing', async ({ on }) => {
  const first = await on('POST', '/messages', { id: 'm1', text: REFERENCE, sentAt });
  expect(first.body).toMatchObject({
    reply: expect.stringContaining('(From our guide: Where to stay)'),
    modelCalls: 1,
    state: {
      workflow: 'naivasha',
      fields: {
        'trip.arrivalDate': { status: 'filled', value: '2027-03-05' },
        'trip.partySize': { status: 'filled', value: 3, source: { messageId: 'm1', quote: 'three of us' } },
      },
      goals: { trip: { status: 'active' } },
      items: { 'trip.party': { status: 'done' } },
      facts: [{ key: 'arrivalDate' }, { key: 'needsTransfer', value: true, status: 'tentative' }],
      asking: 'trip.departureDate',
      ready: false,
    },
  });
  expect(await on('POST', '/messages', { id: 'm1', text: REFERENCE, sentAt })).toEqual(first);
  expect((await on('GET')).body).toEqual(first.body.state);
  expect((await on('GET', '/traces')).body.traces).toMatchObject([
    { messageId: 'm1', loops: [{ model: 'builtin' }] },
  ]);
});

test('messages and events are paged, oldest first', async ({ on }) => {
  for (const id of ['1', '2', '3']) await on('POST', '/messages', { id, text: `${id} of us` });
  const { messages } = (await on('GET', '/messages')).body;
  expect(messages.map(({ role }) => role)).toEqual(Array(3).fill(['user', 'assistant']).flat());
  expect(messages[2]).toMatchObject({ id: '2', text: '2 of us' });
  for (const index of [0, 1, 2, 5]) {
    const page = await on('GET', `/messages?limit=2&after=${messages[index].id}`);
    expect(page.body.messages).toEqual(messages.slice(index + 1, index + 3));
  }

  const { events } = (await on('GET', '/events')).body;
  expect(events.at(-1).sequence).toBe((await on('GET')).body.version);
  expect((await on('GET', '/events?after=3&limit=4')).body.events).toEqual(events.slice(3, 7));
  for (const query of [
    '/events?limit=1001',
    '/events?after=-1',
    '/messages?limit=0',
    '/messages?after=nobody',
  ]) {
    expect(await on('GET', query)).toMatchObject({
      status: 400,
      body: { error: { code: 'invalid-request' } },
    });
  }
});

test('an empty, oversized or malformed message is refused with its cause, and changes nothing', async ({
  on,
}) => {
  const before = await on('GET');
  const cases = [
    [{ id: 'a', text: ' ' }, 400, 'empty'],
    [{ id: 'a', text: 'x'.repeat(10_001) }, 400, 'limit is 10,000'],
    [{ id: 'a', text: 'x'.repeat(300_000) }, 413, '256 KB'],
    [{ id: 'a', text: 'x'.repeat(3_000_000) }, 413, '1 MB'],
    [`${'['.repeat(20)}${']'.repeat(20)}`, 413, 'nested over 16'],
    [{ id: 'a', text: 7 }, 400, 'text:'],
    [{ text: 'hello' }, 400, 'id:'],
    [{ id: 'a\0b', text: 'hello' }, 400, 'id:'],
    [{ id: 'a', text: 'hello', sentAt: 'yesterday' }, 400, 'sentAt:'],
    ['{"id": "a", "text":', 400, 'JSON'],
    ['[]', 400, 'object'],
    [Buffer.from('{"id":"a","text":"caf\xe9"}', 'latin1'), 400, 'UTF-8'],
  ];
  for (const [body, status, cause] of cases) {
    expect(await on('POST', '/messages', body)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(cause) } },
    });
  }
  expect(await on('GET')).toEqual(before);
  expect((await on('POST', '/messages', { id: 'a', text: '🦛'.repeat(10_000) })).status).toBe(200);
});

test('every route needs the key', async ({ on, api }) => {
  const routes = [
    ['GET'],
    ['DELETE'],
    ['POST', '/messages'],
    ['GET', '/messages'],
    ['GET', '/events'],
    ['GET', '/traces'],
    ...['/facts', '/approvals/a', '/inbox/a', '/flags/a', '/effects/a/retry'].map((path) => ['POST', path]),
  ];
  for (const key of ['', 'a-wrong-key']) {
    for (const [method, path] of routes) expect((await on(method, path, undefined, key)).status).toBe(401);
    expect((await api('POST', '/conversations', { workflow: 'naivasha' }, key)).body.error.code).toBe(
      'unauthorized',
    );
  }
});

test('what does not exist, or no longer does, is named', async ({ on, api }) => {
  expect((await api('POST', '/conversations', { workflow: 'mars' })).body.error.message).toContain(
    'naivasha',
  );
  expect((await api('GET', '/planets')).body.error.code).toBe('not-found');
  expect((await on('DELETE')).status).toBe(204);
  for (const path of ['', '/messages', '/events', '/traces'])
    expect((await on('GET', path)).status).toBe(404);
});

test('a booking runs through the approval, inbox and flag routes', async ({ on }) => {
  const say = async (id, text) => (await on('POST', '/messages', { id, text, sentAt })).body.state;
  const { approvals } = await say('m1', '2 of us arriving 12 March. We need a transfer, KQ101 landing 06:30');
  const approve = (granted) => on('POST', `/approvals/${approvals[0].id}`, { granted });
  const granted = await approve(true);
  expect(await approve(true)).toEqual(granted);
  expect((await approve(false)).status).toBe(409);

  const resolve = (id) =>
    on('POST', `/inbox/${granted.body.inbox[0].id}`, { id, outcome: 'success', response: 'TX-1' });
  const booked = await resolve('r1');
  expect(booked.body).toMatchObject({
    items: { 'arrival.booking': { status: 'done' } },
    facts: [{}, { status: 'verified' }],
  });
  expect(await resolve('r1')).toEqual(booked);
  expect((await resolve('r2')).status).toBe(409);

  expect((await say('m2', 'we are now five people')).flags).toEqual([]);
  const { flags } = await say('m3', 'yes');
  const settle = (body) => on('POST', `/flags/${flags[0].id}`, body);
  expect((await settle({ resolution: 'accept', reason: '' })).status).toBe(400);
  const settled = await settle({ resolution: 'accept', reason: 'Rang the supplier' });
  expect(settled.body.flags).toMatchObject([{ status: 'resolved' }]);
  expect((await settle({ resolution: 'keep', reason: 'Too late' })).status).toBe(409);
  const body = { id: 'x', granted: true, outcome: 'success', resolution: 'keep', reason: 'x' };
  for (const path of ['/approvals/x', '/inbox/x', '/flags/x', '/effects/x/retry'])
    expect((await on('POST', path, body)).status).toBe(404);
  expect((await on('GET')).body).toEqual(settled.body);
});

test('a fact from the host is prepared before the answer, and a known key gets a new revision', async ({
  on,
}) => {
  await on('POST', '/messages', { id: 'm1', text: 'We already have somewhere to stay' });
  const post = (id, value) =>
    on('POST', '/facts', { id, key: 'email', value, text: 'From the CRM', verified: true });
  expect((await post('f1', 'ada@example.com')).body.fields['guest.email']).toMatchObject({
    status: 'filled',
    value: 'ada@example.com',
  });
  const revised = await post('f2', 'byron@example.com');
  expect(revised.body).toMatchObject({
    fields: { 'guest.email': { value: 'ada@example.com' } },
    facts: [{ key: 'email', value: 'byron@example.com', status: 'verified' }],
    flags: [{ target: 'guest.email', status: 'open' }],
  });
  const { fields, facts, flags } = revised.body;
  expect((await post('f1', 'ada@example.com')).body).toMatchObject({ fields, facts, flags });
  expect((await post('f3', 'x'.repeat(5000))).status).toBe(400);
  expect((await post('f3', JSON.parse(`${'['.repeat(20)}${']'.repeat(20)}`))).status).toBe(413);
});

test('a question that the agent posts is answered through the API, and told once', async ({
  trip,
  page,
  api,
}) => {
  await trip.open();
  await trip.say('Where can I get a violin restrung?');
  await page.getByRole('button', { name: 'Ask a person' }).click();
  await expect(page.getByRole('article', { name: 'With our team' })).toContainText('violin');
  const path = `/conversations/${trip.id()}`;
  const [request] = (await api('GET', path)).body.inbox;
  for (const _ of [1, 2])
    await api('POST', `${path}/inbox/${request.id}`, {
      id: 'a',
      outcome: 'success',
      response: 'Try Nakuru.',
    });
  await expect(trip.replies.last()).toContainText('Try Nakuru.');
  await trip.say('thanks');
  await expect(trip.replies.filter({ hasText: 'Try Nakuru.' })).toHaveCount(1);
  await expect(page.getByRole('article')).toHaveCount(0);
});

test('a traveler’s conversations are listed in pages that later messages don’t disturb', async ({ api }) => {
  const start = async (traveler) =>
    (await api('POST', '/conversations', { workflow: 'naivasha', traveler })).body.id;
  const ids = [await start('a&b'), await start('a&b'), await start('a'), await start('a&b')];
  const page = async (rest = '') => (await api('GET', `/conversations?traveler=a%26b&limit=2${rest}`)).body;
  const first = await page();
  await api('POST', `/conversations/${ids[0]}/messages`, { id: 'm', text: 'Three of us' });
  await api('DELETE', `/conversations/${ids[1]}`);
  const second = await page(`&after=${first.next}`);
  expect([first, second].map(({ conversations }) => conversations.map(({ id }) => id))).toEqual([
    [ids[3], ids[1]],
    [ids[0]],
  ]);
  expect(second).toMatchObject({
    conversations: [{ workflow: 'naivasha', status: 'open', ready: false }],
    next: null,
  });
  expect((await api('GET', '/conversations?traveler=')).body.error.message).toMatch(/^traveler: /);
});

test('an unknown property is named, whether or not the request succeeds', async ({ on }) => {
  const warnings = ['sent_at: Unknown, so it was ignored. Expected only id, text, sentAt and join.'];
  expect(await on('POST', '/messages', { id: 'm', text: 'Hi', sent_at: sentAt })).toMatchObject({
    status: 200,
    body: { warnings },
  });
  expect(await on('POST', '/messages', { id: 'n', sent_at: sentAt })).toMatchObject({
    status: 400,
    body: { warnings },
  });
  expect((await on('POST', '/messages', { id: 'o', text: 'Hi' })).body).not.toHaveProperty('warnings');
});

test('a reply is streamed on request, and ends with the usual answer', async ({ server, api }) => {
  const { id, say } = await conversationOn(api);
  const stream = (body) =>
    fetch(`${server.url}/api/v1/conversations/${id}/messages`, {
      method: 'POST',
      headers: { authorization: `Bearer ${API_KEY}`, accept: 'text/event-stream' },
      body: JSON.stringify(body),
    });
  const text = await (await stream({ id: 'm', text: REFERENCE })).text();
  const events = [...text.matchAll(/^event: (\w+)\ndata: (.*)$/gm)].map(([, name, data]) => [
    name,
    JSON.parse(data),
  ]);
  const [name, answer] = events.pop();
  expect([name, answer]).toEqual(['done', (await say('m', REFERENCE)).body]);
  expect(events.reduce((shown, [name, { delta }]) => (name === 'reset' ? '' : shown + delta), '')).toBe(
    answer.reply,
  );
  expect((await stream({ id: 'n', text: ' ' })).status).toBe(400);
});
