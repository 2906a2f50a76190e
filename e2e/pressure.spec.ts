import { once } from 'node:events';
import { createServer } from 'node:http';
import { BrowserClient } from '../lib/testing/browser-client';
import { CHECKOUT } from '../lib/testing/server';
import { startSlowModel } from '../lib/testing/slow-model';
import { adminLinkOf, test as base, deskOn } from './support/desk';
import { apiOf, conversationOn, expect, running, tripOn, withServer } from './support/fixtures';
import { emptyProject } from './support/project';

const test = base.extend({
  // Most of these start a server with settings of their own.
  baseURL: undefined,
  project: running(emptyProject),
  model: running(() => startSlowModel([0, 0])),
});

async function deskOf(server, page) {
  const desk = deskOn(page);
  await desk.join(adminLinkOf(server), { Name: 'Asha', Email: 'asha@example.com' });
  return { ...desk, alerts: page.getByRole('status', { name: 'Alerts' }) };
}

test('past the day’s budget the built-in model answers, the desk says so, and a restart does not reset it', ({
  model,
  page,
}) =>
  withServer({ ...model.settings, THROUGHLINE_TOKENS_A_DAY: '1,000' }, async (server) => {
    const { alerts } = await deskOf(server, page);
    const { say } = await conversationOn(apiOf(server));
    await expect(alerts).toBeEmpty();
    expect((await say('a', 'There are 2 of us')).body.reply).toBe('Thank you.');
    await expect(alerts).toContainText('budget of 1,000 tokens is spent');
    await server.kill('SIGTERM');
    await server.start();
    expect((await say('b', 'Sorry, there are 3 of us')).body.reply).toContain('3 people');
    expect(model.seen.begun.size).toBe(1);
  }));

const SAYS_NOTHING = `data: ${JSON.stringify({ choices: [{ delta: {}, finish_reason: 'stop' }] })}\n\n`;

test('the desk and the log tell a spent balance from an outage, until a call succeeds', async ({
  model,
  page,
}) => {
  let fault = { status: 429, error: { message: 'Quota', code: 'insufficient_quota' } };
  const provider = createServer((request, response) => {
    const { status = 307, error } = fault ?? {};
    const location = model.settings.OPENAI_COMPATIBLE_BASE_URL + request.url;
    const body = status === 200 ? SAYS_NOTHING : JSON.stringify({ error });
    response.writeHead(status, { location, 'retry-after': '0' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(provider, 'listening');
  const url = `http://127.0.0.1:${provider.address().port}`;
  await withServer({ ...model.settings, OPENAI_COMPATIBLE_BASE_URL: url }, async (server) => {
    const { alerts } = await deskOf(server, page);
    const { say } = await conversationOn(apiOf(server));
    expect((await say('a', 'There are 2 of us')).body.reply).toContain('2 people');
    await expect(alerts).toContainText('out of credit or quota');
    expect(server.output).toMatch(/"level":"error".*out of credit or quota/);
    fault = undefined;
    expect((await say('b', 'Hello')).body.reply).toBe('Thank you.');
    await expect(alerts).toBeEmpty();
    fault = { status: 200 };
    for (const id of 'xyz') await say(id, 'Hello');
    await expect(alerts).toContainText('has had to answer for slow 3 times');
    fault = { status: 503, error: { message: 'Busy' } };
    for (const id of 'cd') await say(id, 'Hello');
    await expect(alerts).toContainText('The model slow is down');
  }).finally(() => provider.close().closeAllConnections());
});

const FAULTY = `import { defineWorkflow, z } from 'throughline/define';
const TABLES: Record<string, { hasRoom: boolean }> = { even: { hasRoom: true }, odd: { hasRoom: true } };
const tableFor = (guests = 2) => TABLES[guests % 13 ? 'even' : 'unlucky'];
export default defineWorkflow({
  id: 'dinner', version: 1, title: 'Dinner', noun: 'dinner',
  context: { menu: () => Promise.reject(new Error('The kitchen is not answering')) },
  forms: { table: { title: 'The table', fields: {
    guests: { schema: z.int().min(1).max(20), kind: 'headcount', label: 'Guests' },
    cake: { schema: z.boolean(), label: 'Cake', when: ({ table }) => tableFor(table.guests).hasRoom },
  } } },
});`;

test('a fault in a workflow is told to the traveler, the desk and the log, and a mended one leaves the queue', async ({
  project,
  page,
  elsewhere,
}) => {
  project.write('workflow.ts', FAULTY);
  const command = [...CHECKOUT, '--dir', project.folder, 'start'];
  await withServer(
    {},
    async (server) => {
      const { tasks, task, button, open } = await deskOf(server, await elsewhere());
      const trip = tripOn(page);
      const notice = page.getByRole('status').filter({ hasText: 'fault on our side' });
      await trip.open(server.url);
      await trip.say('There are 13 of us');
      await expect(notice).toBeVisible();
      await expect(trip.answer(/Guests/)).toContainText('13');
      const logged = server.output.split('\n').find((line) => line.includes('workflow.ts:9'));
      expect(JSON.parse(logged)).toMatchObject({
        workflow: 'dinner',
        conversationId: trip.id(),
        cause: 'TypeError',
      });

      await open(`${server.url}/ops`);
      await tasks.filter({ hasText: 'Held up' }).click();
      await expect(task).toContainText('workflow.ts:9');
      await button('Try it again').click();
      await expect(task).toContainText('It still fails');

      await server.kill('SIGTERM');
      project.edit('workflow.ts', "'unlucky'", "'odd'");
      await server.start();
      await expect(notice).toBeHidden({ timeout: 15_000 });

      const api = apiOf(server);
      const { id } = (await api('POST', '/conversations', { workflow: 'dinner' })).body;
      await api('POST', `/conversations/${id}/messages`, { id: 'm', text: 'Hello' });
      await open(`${server.url}/ops`);
      await expect(tasks).toHaveText([/kitchen is not answering/, /kitchen is not answering/]);
      await tasks.first().click();
      await button('Do so in every conversation that has it').click();
      await expect(tasks).toHaveCount(0);
    },
    { command },
  );
});

test('a browser has at most 20 live streams, and gets each back when it ends', async ({ server }) => {
  const browser = new BrowserClient(server);
  const id = await browser.start('naivasha', { id: 'start' });
  const closing = new AbortController();
  const open = async () => (await browser.get(`/c/${id}/live`, closing.signal)).status;
  const streams = [];
  while (streams.length < 20) streams.push(await browser.get(`/c/${id}/live`, closing.signal));
  expect([streams.at(-1).status, await open()]).toEqual([200, 429]);
  await streams[0].body.cancel();
  await expect.poll(open).toBe(200);
  closing.abort();
});
