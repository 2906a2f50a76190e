import { audit } from '../lib/testing/audit';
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

test('two processes on one file agree', ({ page }) => agree(page));

test.describe('on a libSQL server', () => {
  test.skip(!SQLD_PATH, NO_SQLD);

  test('two processes agree', ({ page, sqld }) => agree(page, { DATABASE_URL: sqld.url }));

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
