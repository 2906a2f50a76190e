import { copyFileSync } from 'node:fs';
import { createClient } from '@libsql/client';
import { audit } from '../lib/testing/audit';
import { API_KEY } from '../lib/testing/server';
import { adminLinkOf, test as base, deskOn, PASSWORD } from './support/desk';
import { apiOf, expect, running, withServer } from './support/fixtures';
import { PARROT_KEY, startParrot } from './support/parrot';
import { startSink } from './support/sink';

const test = base.extend({ parrot: running(startParrot), sink: running(startSink) });

test('logs and spans tell of every turn, and hold no secret and nobody’s words', async ({
  trip,
  page,
  context,
  parrot,
  sink,
  elsewhere,
}) => {
  const settings = {
    ...parrot.settings,
    THROUGHLINE_LOG_LEVEL: 'debug',
    OTEL_EXPORTER_OTLP_ENDPOINT: sink.url,
  };
  await withServer(settings, async (server) => {
    const startUp = server.output;
    const api = apiOf(server);
    const { id, url } = (await api('POST', '/conversations', { workflow: 'naivasha' })).body;
    await trip.open(url);
    for (const opening of ['Hello', 'Fail', 'Fumble']) await trip.say(`${opening}, I am Zebediah`);
    await api('POST', `/conversations/${id}/messages`, '{"text": Zebediah}');
    await api('GET', `/conversations/${id}`, undefined, 'Zebediah');
    const desk = deskOn(await elsewhere());
    await desk.join(adminLinkOf(server), { Name: 'Zebediah', Email: 'zebediah@example.com' });
    await desk.open(`${server.url}/ops/conversations?q=Zebediah`);
    const cookies = [...(await context.cookies()), ...(await desk.page.context().cookies())];
    await Promise.all([page.close(), desk.page.close()]);
    await server.kill('SIGTERM');

    const logged = server.output.slice(startUp.length);
    const lines = logged
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const turns = lines.filter(({ msg, agent }) => msg === 'Turn' && agent === 'concierge');
    expect(turns).toMatchObject(Array(3).fill({ level: 'info', conversationId: id, outcome: 'completed' }));
    expect(lines).toContainEqual(expect.objectContaining({ level: 'warn', statusCode: 400 }));
    expect(lines).toContainEqual(expect.objectContaining({ msg: 'Request', status: 401 }));

    expect(new Set(sink.requests.map(({ path }) => path))).toEqual(new Set(['/v1/traces']));
    const exported = sink.requests.map(({ body }) => body).join('\n');
    const spans = sink.requests.flatMap(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
    const { traceId, spanId } = spans.find(({ name }) => name === 'ai.streamText');
    expect(spans).toContainEqual(
      expect.objectContaining({ name: 'ai.streamText.doStream', traceId, parentSpanId: spanId }),
    );
    expect(spans.map(({ status }) => status.code)).toContain(2);

    const tokens = [url, adminLinkOf(server)].map((link) => link.split('/').at(-1));
    for (const secret of [
      'ebediah',
      API_KEY,
      PARROT_KEY,
      PASSWORD,
      ...tokens,
      ...cookies.map(({ value }) => value),
    ]) {
      expect(logged).not.toContain(secret);
      expect(exported).not.toContain(secret);
    }
  });
});

// This file is never made again. A release that changes what is stored adds another beside it.
test('a database of format 1 opens whole, and its conversations go on', async ({
  server,
  api,
  page,
  trip,
  elsewhere,
}) => {
  await server.kill('SIGTERM');
  const url = `${server.env.DATABASE_URL}.copy`;
  copyFileSync('db/fixtures/format-1.db', url.slice('file:'.length));
  const client = createClient({ url });
  const { rows } =
    await client.execute(`SELECT id, link_token, (SELECT count(*) FROM events WHERE conversation_id = id) AS events
    FROM conversations ORDER BY updated_at`);
  client.close();
  server.env.DATABASE_URL = url;
  await server.start();
  const [booked, claim, interrupted] = rows;
  const read = async ({ id }, part = '') => (await api('GET', `/conversations/${id}${part}`)).body;

  for (const row of rows)
    expect((await read(row, '/events')).events.length).toBeGreaterThanOrEqual(row.events);
  expect(await read(booked)).toMatchObject({
    fields: {
      'trip.partySize': { value: 3, source: { quote: expect.stringContaining('Three of us') } },
      'trip.arrivalDate': { value: '2099-03-13' },
    },
    approvals: expect.arrayContaining([expect.objectContaining({ status: 'granted' })]),
    inbox: [{ tag: 'transfer', status: 'resolved' }],
    flags: [{ status: 'open' }],
  });
  expect((await read(booked, '/traces')).traces).not.toEqual([]);
  expect((await read(claim)).workflow).toBe('property-claim');
  await expect
    .poll(async () => (await read(interrupted, '/messages')).messages.at(-1).role)
    .toBe('assistant');

  // That release didn't note which replies drew on memory.
  expect(JSON.stringify(await read(booked, '/messages'))).toContain('never take boats');
  await trip.open(`/link/${booked.link_token}`);
  await expect(trip.answer(/Party size/)).toContainText('3 people');
  await expect(trip.replies.filter({ hasText: 'This reply is private' })).not.toHaveCount(0);
  expect(await page.content()).not.toContain('never take boats');

  await trip.open(`/link/${interrupted.link_token}`);
  await trip.say('Sorry, there are five of us');
  await expect(trip.answer(/Party size/)).toContainText('5 people');

  const { id } = (await api('POST', '/conversations', { workflow: 'naivasha', traveler: 'amina' })).body;
  const { reply } = (
    await api('POST', `/conversations/${id}/messages`, { id: 'a', text: 'What do you remember about me?' })
  ).body;
  for (const remembered of ['Amina Wekesa', 'never take boats']) expect(reply).toContain(remembered);

  const desk = deskOn(await elsewhere());
  await desk.signIn('asha@example.com', PASSWORD);
  await expect(desk.tasks).toHaveCount(1);
  await desk.open('/ops/conversations?q=KQ101');
  await expect(desk.page.locator('[data-row]')).toHaveCount(1);
  expect(await audit(url, new Map())).toEqual([]);
});
