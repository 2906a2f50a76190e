import { setTimeout } from 'node:timers/promises';
import { generateId } from 'ai';
import { mean, median, rounded } from '@/bench/statistics';
import { chatter } from '@/lib/testing/chatter';
import type { DelayingProxy, RoundTrip } from '@/lib/testing/delaying-proxy';
import type { Server } from '@/lib/testing/server';
import { arrive } from './traveler';

const TURNS = 20;
/** Long enough for every poll to come round. */
const IDLE_MS = 5000;
/** Long enough for what is written after the reply. */
const AFTERMATH_MS = 400;

const statementsOf = ({ request }: RoundTrip) => request.match(/"sql":"(?:[^"\\]|\\.)*"/g) ?? [];

/** The most of them that were answered by a time, each sent after the answer to the one before. */
function inARow(trips: RoundTrip[], by: number): number {
  const spans = trips.flatMap(({ sentAt, answeredAt }) =>
    answeredAt && answeredAt <= by ? [{ sentAt, answeredAt }] : [],
  );
  let [count, freeAt] = [0, 0];
  for (const { sentAt, answeredAt } of spans.sort((a, b) => a.answeredAt - b.answeredAt))
    if (sentAt >= freeAt) [count, freeAt] = [count + 1, answeredAt];
  return count;
}

/** What one turn asks of the database's server, with nothing else going on. */
export async function roundTrips(server: Server, proxy: DelayingProxy) {
  const { id, client, relay } = await arrive(server, 8);
  await setTimeout(AFTERMATH_MS);
  const polled = new Set((await proxy.during(() => setTimeout(IDLE_MS))).flatMap(statementsOf));
  const isPoll = (trip: RoundTrip) => statementsOf(trip).every((statement) => polled.has(statement));

  async function measure(act: (count: number) => Promise<unknown>) {
    const turns = [];
    for (let count = 0; count < TURNS; count++) {
      const sentAt = performance.now();
      let repliedAt = 0;
      const seen = await proxy.during(async () => {
        await act(count);
        repliedAt = performance.now();
        await setTimeout(AFTERMATH_MS);
      });
      const trips = seen.filter((trip) => !isPoll(trip));
      turns.push({ all: trips.length, inARow: inARow(trips, repliedAt), ms: repliedAt - sentAt });
    }
    return {
      'round trips': median(turns.map(({ all }) => all)),
      // Now and then a turn sets off work in the background, such as a summary.
      mean: rounded(mean(turns.map(({ all }) => all))),
      'in a row, to the reply': median(turns.map(({ inARow }) => inARow)),
      'median ms': rounded(median(turns.map(({ ms }) => ms))),
    };
  }

  const api = await measure(relay);
  const tab = new AbortController();
  await client.get(`/c/${id}/live`, tab.signal);
  const page = await measure(async (count) => {
    const { isOk, rest } = await client.send(id, { id: generateId(), text: chatter(count) });
    const streamed = await rest;
    if (!isOk) throw new Error(streamed);
  });
  const view = await measure(async () => (await client.get(`/c/${id}/view`)).text());
  tab.abort();
  return { api, page, view };
}
