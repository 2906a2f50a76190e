import { rounded, spread } from '@/bench/statistics';
import { withServer } from '@/lib/testing/server';
import { peakMegabytes } from './memory';
import { arrive } from './traveler';

const CONVERSATIONS = 50;
const WARM_UP = 10;
const TURNS = 40;
/** With memory to spare, V8 lets garbage grow to several times what is live. */
const CAPPED = { NODE_OPTIONS: '--max-old-space-size=384' };

const under = (way: 'relay' | 'chat', env: Record<string, string> = {}) =>
  withServer(env, async (server) => {
    const travelers = await Promise.all(Array.from({ length: CONVERSATIONS }, () => arrive(server, WARM_UP)));
    const times: number[] = [];
    const start = performance.now();
    await Promise.all(
      travelers.map(async (traveler) => {
        for (let count = 0; count < TURNS; count++) {
          const sentAt = performance.now();
          await traveler[way]();
          times.push(performance.now() - sentAt);
        }
      }),
    );
    const seconds = (performance.now() - start) / 1000;
    return {
      'turns a second': rounded(times.length / seconds),
      ...spread(times),
      'peak MB': peakMegabytes(server),
    };
  });

/** Travelers who each write again as soon as they are answered. */
export const load = async () => ({
  API: await under('relay'),
  Page: await under('chat'),
  'API, heap capped': await under('relay', CAPPED),
  'Page, heap capped': await under('chat', CAPPED),
});
