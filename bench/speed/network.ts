import { rounded, spread } from '@/bench/statistics';
import { type DelayingProxy, startDelayingProxy } from '@/lib/testing/delaying-proxy';
import { NO_SQLD, SQLD_PATH, startLibsqlServer } from '@/lib/testing/libsql-server';
import { withServer } from '@/lib/testing/server';
import { startSlowModel } from '@/lib/testing/slow-model';
import { roundTrips } from './round-trips';
import { arrive } from './traveler';

const ROUND_TRIP_MS = 10;
const CONVERSATIONS = 50;
const WARM_UP = 4;
const TURNS = 12;

async function withDistantServer<Value>(use: (proxy: DelayingProxy) => Promise<Value>): Promise<Value> {
  const sqld = await startLibsqlServer();
  const proxy = await startDelayingProxy(sqld.url, ROUND_TRIP_MS);
  try {
    return await use(proxy);
  } finally {
    proxy.close();
    await sqld.close();
  }
}

const turnWith = (model: Record<string, string>) =>
  withDistantServer((proxy) =>
    withServer({ ...model, DATABASE_URL: proxy.url }, (server) => roundTrips(server, proxy)),
  );

/** Two processes on one database. Each has half of the travelers, who write again as soon as they are answered. */
const pairOn = (database: Record<string, string>) =>
  withServer(database, (one) =>
    withServer({ DATABASE_URL: one.env.DATABASE_URL }, async (two) => {
      // Fifty first messages at once would wait too long for code that is not yet compiled.
      await Promise.all([arrive(one, WARM_UP), arrive(two, WARM_UP)]);
      const travelers = await Promise.all(
        Array.from({ length: CONVERSATIONS }, (_, index) => arrive(index % 2 ? one : two, WARM_UP)),
      );
      const times: number[] = [];
      const start = performance.now();
      await Promise.all(
        travelers.map(async ({ relay }) => {
          for (let count = 0; count < TURNS; count++) {
            const sentAt = performance.now();
            await relay();
            times.push(performance.now() - sentAt);
          }
        }),
      );
      return { rate: times.length / ((performance.now() - start) / 1000), times };
    }),
  );

/** A libSQL server that is 10 ms away, there and back. */
export async function network() {
  if (!SQLD_PATH) return { Skipped: NO_SQLD };
  const provider = await startSlowModel([0, 0]);
  const hosted = await turnWith(provider.settings).finally(provider.close);
  const builtin = await turnWith({});
  const file = await pairOn({});
  const distant = await withDistantServer(({ url }) => pairOn({ DATABASE_URL: url }));
  const row = ({ rate, times }: typeof file) => ({
    'turns a second': rounded(rate),
    'of the file’s': rounded(rate / file.rate, 2),
    ...spread(times),
  });
  return {
    'API turn, built-in': builtin.api,
    'API turn, hosted': hosted.api,
    'Page turn, built-in': builtin.page,
    'Page turn, hosted': hosted.page,
    'A page’s view': builtin.view,
    'Two processes, file': row(file),
    'Two processes, server': row(distant),
  };
}
