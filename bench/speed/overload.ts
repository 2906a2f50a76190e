import { setTimeout } from 'node:timers/promises';
import { apiOf, type Server, withServer } from '@/lib/testing/server';
import { startSlowModel } from '@/lib/testing/slow-model';
import { peakMegabytes } from './memory';

/** Many travelers write at once, to a model that takes 1 to 3 seconds a call. */
export const overload = async () => ({
  starved: await burst(200, { isStarved: true }),
  crowded: await burst(1000),
});

async function burst(messages: number, { isStarved = false } = {}) {
  const model = await startSlowModel([1000, 3000]);
  return withServer(model.settings, async (server) => {
    const api = apiOf(server);
    const ids: string[] = [];
    while (ids.length < messages)
      ids.push((await api('POST', '/conversations', { workflow: 'naivasha' })).body.id);
    const startedAt = performance.now();
    const send = (id: string, n: number) =>
      api('POST', `/conversations/${id}/messages`, { id: 'm', text: `There are 3 of us (${n})` });
    // `fetch` gives up after five minutes, and a message is safe to repeat.
    const answers = Promise.all(ids.map((id, n) => send(id, n).catch(() => send(id, n))));
    if (isStarved) await starve(server, answers);
    const replies = (await answers).map(({ body }) => body.reply);
    return {
      messages,
      answeredByModel: replies.filter((reply) => reply === 'Thank you.').length,
      reachedItTwice: [...model.seen.begun.values()].filter((runs) => runs > 1).length,
      mostCallsOpen: model.seen.mostOpen,
      seconds: Math.round((performance.now() - startedAt) / 1000),
      peakMegabytes: peakMegabytes(server),
    };
  }).finally(model.close);
}

/** Pauses the server for 90 ms in each 100. */
async function starve({ pid }: Server, until: Promise<unknown>): Promise<void> {
  const over = until.then(() => true);
  do {
    process.kill(pid, 'SIGSTOP');
    await setTimeout(90);
    process.kill(pid, 'SIGCONT');
  } while (!(await Promise.race([over, setTimeout(10, false)])));
}
