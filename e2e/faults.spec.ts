import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@libsql/client';
import { audit } from '../lib/testing/audit';
import { chatter } from '../lib/testing/chatter';
import { crashRepeatedly } from '../lib/testing/crashes';
import { crashPair } from '../lib/testing/crashing-pair';
import { apiOf, test as base, conversationOn, expect, running, withServer } from './support/fixtures';
import { emptyProject } from './support/project';
import { startSlowProvider } from './support/slow-provider';

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
const test = base.extend({ server: ({}, use) => withServer({}, use), project: running(emptyProject) });

test('after kill -9 under load, every acknowledged message is there once, and answered', async ({
  server,
}) => {
  test.setTimeout(180_000);
  const { acknowledged, resent, faults } = await crashRepeatedly(server, 3);
  expect(faults).toEqual([]);
  expect(Math.min(acknowledged, resent)).toBeGreaterThan(0);
});

test('with two processes and a slow model, kills lose nothing, and nothing is answered or booked twice', async () => {
  test.setTimeout(180_000);
  expect(await crashPair(4)).toMatchObject({ faults: [], acknowledged: 24, booked: 8 });
});

test('a locked database refuses writes clearly, goes on reading, and loses nothing', async ({
  server,
  api,
  trip,
  page,
}) => {
  await trip.open();
  await trip.say('Hello');
  const { say, state, id } = await conversationOn(api);
  await say('before', 'Three of us');
  const locker = createClient({ url: server.env.DATABASE_URL, timeout: 5000 });
  const lock = await locker.transaction('write');

  const refused = say('during', 'Four of us');
  await trip.send('There are five of us');
  expect((await state()).fields['trip.partySize'].value).toBe(3);
  expect(await refused).toMatchObject({
    status: 503,
    body: { error: { message: expect.stringContaining('The database is locked') } },
  });
  await expect(page.getByText('Not sent. We can’t save anything at the moment')).toBeVisible();

  await lock.rollback();
  locker.close();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(trip.answer(/Party size/)).toContainText('5 people');
  await expect(trip.replies).toHaveCount(2);
  expect((await say('during', 'Four of us')).body.state.fields['trip.partySize'].value).toBe(4);
  expect(await audit(server.env.DATABASE_URL, new Map([[id, ['before', 'during']]]))).toEqual([]);
});

test('a full disk is named, and what was acknowledged is answered once there is room', async ({
  server,
  api,
}) => {
  const { say, id } = await conversationOn(api);
  await server.kill('SIGTERM');
  // The system then refuses to let any file of the process grow past this, in blocks of 512 bytes.
  const blocks = Math.ceil(statSync(server.env.DATABASE_URL.slice(5)).size / 512) + 3000;
  await server.start(['sh', '-c', `ulimit -f ${blocks} && exec "$@"`, 'sh']);

  const acknowledged = [];
  let failure = null;
  for (let n = 0; n < 500 && !failure; n++) {
    // A turn whose message was saved waits for room, and its caller with it.
    const answer = await Promise.race([
      say(`m${n}`, chatter(n)).catch(() => {}),
      new Promise((resolve) => setTimeout(resolve, 3000)),
    ]);
    if (answer?.status === 200) acknowledged.push(`m${n}`);
    else failure = answer;
  }
  expect(failure).toMatchObject({
    status: 503,
    body: { error: { message: expect.stringContaining('its disk may be full') } },
  });
  expect(acknowledged.length).toBeGreaterThan(0);

  await server.kill();
  await server.start();
  expect((await say('after', 'We are nine')).body.state.fields['trip.partySize'].value).toBe(9);
  expect(await audit(server.env.DATABASE_URL, new Map([[id, acknowledged]]))).toEqual([]);
});

base('SIGTERM lets a short turn finish, and leaves a long one to the next process', async () => {
  base.setTimeout(90_000);
  const provider = await startSlowProvider();
  await withServer(provider.settings, async (server) => {
    const { say, id } = await conversationOn(apiOf(server));
    const short = say('short', 'Hello');
    await expect.poll(provider.openReplies).toBe(1);
    const stopped = server.kill('SIGTERM');
    provider.finish();
    expect([await stopped, (await short).status]).toEqual([0, 200]);

    await server.start();
    void say('long', 'Hello again').catch(() => {});
    await expect.poll(provider.openReplies).toBe(1);
    expect(await server.kill('SIGTERM')).toBe(0);
    await expect.poll(provider.openReplies).toBe(0);
    await server.start();
    await expect.poll(provider.openReplies, { timeout: 30_000 }).toBe(1);
    provider.finish();
    expect((await say('long', 'Hello again')).body.outcome).toBe('completed');
    expect(await audit(server.env.DATABASE_URL, new Map([[id, ['short', 'long']]]))).toEqual([]);
  }).finally(provider.close);
});

test('a backup taken under load restores whole, and only with the server stopped', async ({
  server,
  api,
  project,
}) => {
  const { say, state, id } = await conversationOn(api);
  await say('before', 'Three of us');
  const [busy, load] = [await conversationOn(api), { isOn: true }];
  const writing = (async () => {
    for (let n = 0; load.isOn; n++) expect((await busy.say(`m${n}`, chatter(n))).status).toBe(200);
  })();
  expect(await project.runAside(['backup', 'copy.db'], server)).toMatchObject({
    status: 0,
    output: expect.stringContaining('Saved 2 conversations'),
  });
  load.isOn = false;
  await writing;
  await say('after', 'Four of us');

  expect(project.run(['restore', 'copy.db'], server)).toMatchObject({
    status: 2,
    output: expect.stringContaining('Stop it first'),
  });
  await server.kill();
  writeFileSync(join(project.folder, 'junk.db'), 'This is no database.'.repeat(100));
  expect(project.run(['restore', 'junk.db'], server)).toMatchObject({
    status: 2,
    output: expect.stringContaining('nothing was changed'),
  });
  expect(project.run(['restore', 'copy.db'], server).status).toBe(0);
  await server.start();
  expect((await state()).fields['trip.partySize'].value).toBe(3);
  await busy.say('last', 'Thank you');
  expect(await audit(server.env.DATABASE_URL, new Map([[id, ['before']]]))).toEqual([]);
});
