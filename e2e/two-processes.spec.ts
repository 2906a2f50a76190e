import { audit } from '../lib/testing/audit';
import { BrowserClient } from '../lib/testing/browser-client';
import { chatter } from '../lib/testing/chatter';
import { NO_SQLD, SQLD_PATH, startLibsqlServer } from '../lib/testing/libsql-server';
import { startServer } from '../lib/testing/server';
import { WHOLE_TRIP } from './support/desk';
import { apiOf, test as base, conversationOn, expect, running, tripOn, withServer } from './support/fixtures';
import { startSupplier } from './support/supplier';

const test = base.extend({ sqld: running(startLibsqlServer) });

/** One order, one reply each and one delivery, with panels live on both. */
async function agree(page, database = {}) {
  const supplier = await startSupplier();
  const settings = { ...supplier.settings, THROUGHLINE_RETRY_SECONDS: '1,1', ...database };
  const one = await startServer(settings);
  const two = await startServer({ ...settings, DATABASE_URL: one.env.DATABASE_URL });
  try {
    const apis = [apiOf(one), apiOf(two)];
    const trips = [tripOn(page), tripOn(await page.context().newPage())];
    await trips[0].open(one.url);
    await trips[0].say('Hello');
    const id = trips[0].id();
    await trips[1].open(`${two.url}/c/${id}`);

    const ids = Array.from({ length: 20 }, (_, n) => `m${n}`);
    const send = (api, n) => api('POST', `/conversations/${id}/messages`, { id: ids[n], text: chatter(n) });
    const answers = await Promise.all(
      ids.map((_, n) => Promise.all([send(apis[n % 2], n), send(apis[(n + 1) % 2], n)])),
    );
    for (const [first, second] of answers)
      expect(second).toMatchObject({ status: 200, body: { reply: first.body.reply } });
    expect(await audit(one.env.DATABASE_URL, new Map([[id, ids]]))).toEqual([]);
    for (const [index, api] of apis.entries()) {
      await api('POST', `/conversations/${id}/messages`, {
        id: `size${index}`,
        text: `We are ${11 + index} people`,
      });
      for (const trip of trips) await expect(trip.answer(/Party size/)).toContainText(`${11 + index} people`);
    }

    // Each first delivery fails, so its retry is there for both processes' sweeps to race for.
    const booked = await Promise.all(Array.from({ length: 8 }, (_, n) => conversationOn(apis[n % 2])));
    supplier.refuseFirstTries();
    for (const [n, { id, say }] of booked.entries()) {
      const { approvals } = (await say('whole', WHOLE_TRIP)).body.state;
      await apis[(n + 1) % 2]('POST', `/conversations/${id}/approvals/${approvals[0].id}`, { granted: true });
    }
    for (const { state } of booked) await expect.poll(async () => (await state()).effects).toEqual([]);
    const tries = booked.map(
      ({ id }) => supplier.calls.filter(({ data }) => data.conversationId === id).length,
    );
    expect(tries).toEqual(booked.map(() => 2));
  } finally {
    await two.remove();
    await one.remove();
    supplier.close();
  }
}

/** A browser's five messages a day are five in all. */
function shareLimits(database = {}) {
  const settings = { THROUGHLINE_MESSAGES_A_DAY: '5', ...database };
  return withServer(settings, (one) =>
    withServer({ ...settings, DATABASE_URL: one.env.DATABASE_URL }, async (two) => {
      const clients = [new BrowserClient(one), new BrowserClient(two)];
      const id = await clients[0].start('naivasha', { id: 'first', text: 'Hello' });
      clients[1].cookie = clients[0].cookie;
      const send = (n) => clients[n % 2].send(id, { id: `m${n}`, text: chatter(n) });
      const sent = await Promise.all(Array.from({ length: 12 }, (_, n) => send(n)));
      expect(sent.filter(({ isOk }) => isOk)).toHaveLength(4);

      await Promise.all([one.kill(), two.kill()]);
      await one.start();
      expect(await (await send(20)).rest).toContain(
        'too many messages for now. Please try again in 24 hours',
      );
      expect(await new BrowserClient(one).start('naivasha', { id: 'first', text: 'Hello' })).toBeDefined();
    }),
  );
}

test('two processes on one file agree', ({ page }) => agree(page));

test('a rate limit holds across processes and a restart', () => shareLimits());

test.describe('on a libSQL server', () => {
  test.skip(!SQLD_PATH, NO_SQLD);

  test('two processes agree', ({ page, sqld }) => agree(page, { DATABASE_URL: sqld.url }));

  test('a rate limit holds across processes and a restart', ({ sqld }) =>
    shareLimits({ DATABASE_URL: sqld.url }));

  test('start-up warns of a server that could lock up, and of no other', async ({ sqld }) => {
    const outputWith = (settings) => withServer(settings, async ({ output }) => output);
    const plain = await startLibsqlServer([]);
    const warned = await outputWith({ DATABASE_URL: plain.url }).finally(plain.close);
    expect(warned).toContain('start sqld with --checkpoint-interval-s 10');
    expect(await outputWith({ DATABASE_URL: sqld.url })).not.toContain('checkpoint');
    expect(await outputWith({})).not.toContain('checkpoint');
  });

  test('an outage is named, and loses nothing', ({ sqld }) =>
    withServer({ DATABASE_URL: sqld.url }, async (server) => {
      const { say, id } = await conversationOn(apiOf(server));
      await say('before', 'Three of us');
      await sqld.kill();
      expect(await say('during', 'Four of us')).toMatchObject({
        status: 503,
        body: { error: { message: expect.stringContaining('The database can’t be reached') } },
      });
      await sqld.start();
      expect((await say('during', 'Four of us')).body.state.fields['trip.partySize'].value).toBe(4);
      expect(await audit(sqld.url, new Map([[id, ['before', 'during']]]))).toEqual([]);
    }));
});
