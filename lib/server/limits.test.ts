import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openLibsqlStore } from '@/db/libsql-store';
import { FILE_LIMITS } from '@/lib/core/files/limits';
import { startStandIn } from '@/lib/testing/libsql-stand-in';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';
import { orFault } from './http/faults';
import { Limits } from './limits';
import { Rates } from './rates';

const ADA = { browser: 'adas-browser', address: '192.0.2.1' };

async function limitsOn(store) {
  const rates = await Rates.open(store, {});
  return new Limits(rates, { messagesAMinute: 2, messagesADay: 3 });
}

function stoppedClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
}

test('a window opens again when it ends, and a refusal names the longest wait', async () => {
  const pass = stoppedClock();
  const limits = await limitsOn(await temporaryStore());
  const send = async () => (await limits.take('messages', ADA))?.message ?? 'Sent.';
  expect([await send(), await send()]).toEqual(['Sent.', 'Sent.']);
  pass(20);
  expect(await send()).toContain('in 40 seconds');
  pass(40);
  expect([await send(), await send()]).toEqual(['Sent.', expect.stringContaining('in 24 hours')]);
  expect(await limits.take('changes', ADA)).toBeUndefined();
  pass(86_400);
  expect(await send()).toBe('Sent.');
});

test('a browser that hammers two processes gets its share, and uses up none of its neighbours’', async () => {
  const folder = temporaryFolder();
  const both = [await limitsOn(await temporaryStore(folder)), await limitsOn(await temporaryStore(folder))];
  const admitted = async (browser) =>
    (
      await Promise.all(
        Array.from({ length: 20 }, (_, n) => both[n % 2].take('messages', { ...ADA, browser })),
      )
    ).filter((refusal) => !refusal).length;
  expect([await admitted('a'), await admitted('b'), await admitted('c'), await admitted('d')]).toEqual([
    2, 2, 2, 0,
  ]);
});

test('files that would pass the day’s allowance leave room for smaller ones', async () => {
  const limits = await limitsOn(await temporaryStore());
  const whole = FILE_LIMITS.megabytesADay * 1024;
  expect(await limits.take('files', ADA, whole + 1)).toMatchObject({ code: 'too-many' });
  expect(await limits.take('files', ADA, whole - 10)).toBeUndefined();
  expect(await limits.take('files', ADA, 11)).toMatchObject({ code: 'too-many' });
  expect(await limits.take('files', ADA, 10)).toBeUndefined();
});

test('no address or browser is stored', async () => {
  const folder = temporaryFolder();
  await (await limitsOn(await temporaryStore(folder))).take('messages', ADA);
  const stored = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join();
  expect([ADA.address, ADA.browser, 'rate_limits'].map((text) => stored.includes(text))).toEqual([
    false,
    false,
    true,
  ]);
});

async function onServer() {
  const server = await startStandIn('http');
  const store = await openLibsqlStore({ url: server.url, migrationsFolder: 'db/migrations' });
  onTestFinished(() => store.close());
  return { server, store, limits: await limitsOn(store) };
}

test('counts are removed once their windows have ended', async () => {
  const pass = stoppedClock();
  const { server, store, limits } = await onServer();
  const rows = () => server.database.execute('SELECT * FROM rate_limits').rows.length;
  await limits.take('messages', ADA);
  expect(rows()).toBe(4);
  pass(60);
  const rates = await Rates.open(store, {});
  onTestFinished(() => rates.close());
  void rates.watch(console.error);
  await expect.poll(rows).toBe(2);
});

test('with no database nothing gets by, and the page is not told that it may have been saved', async () => {
  const { server, limits } = await onServer();
  server.fail('drop');
  expect(await orFault(() => limits.take('messages', ADA))).toMatchObject({
    refusal: { message: 'We can’t save anything at the moment. Please try again shortly.' },
  });
  server.fail();
  expect(await limits.take('messages', ADA)).toBeUndefined();
});
