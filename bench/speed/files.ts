import { median, rounded, spread } from '@/bench/statistics';
import { pdfOf } from '@/lib/testing/sample-files';
import { apiOf, withServer } from '@/lib/testing/server';
import { ticketOf } from '@/lib/testing/tickets';
import { arrive } from './traveler';

const ROUNDS = 8;
const WARM_UP = 60;

const smallPrint = (page: number) =>
  Array.from(
    { length: 50 },
    (_, line) =>
      `${page}.${line}\tA change after 14:30 on 12 March costs £${line + 20}.\tSee the conditions of carriage.`,
  ).join('\n');

/** One traveler writes without pause. In every other spell, another's 100-page PDF goes from upload to reply. */
export const files = () =>
  withServer({}, async (server) => {
    const pdf = await pdfOf([ticketOf(), ...Array.from({ length: 99 }, (_, page) => smallPrint(page))]);
    const other = await arrive(server, WARM_UP);
    const times = { usual: [] as number[], reading: [] as number[], file: [] as number[] };
    async function timed(into: number[], work: () => Promise<unknown>) {
      const start = performance.now();
      await work();
      into.push(performance.now() - start);
    }

    for (let round = 0; round < ROUNDS; round++) {
      const { id } = await arrive(server);
      const form = new FormData();
      form.set('id', 'file');
      form.set('file', new Blob([new Uint8Array(pdf)]), 'ticket.pdf');
      let isRead = false;
      const read = timed(times.file, async () => {
        const { body } = await apiOf(server)('POST', `/conversations/${id}/messages`, form).finally(() => {
          isRead = true;
        });
        if (!body.reply?.includes('KQ101')) throw new Error(JSON.stringify(body));
      });
      while (!isRead) await timed(times.reading, other.relay);
      await read;
      while (times.usual.length < times.reading.length) await timed(times.usual, other.relay);
    }
    const rowOf = (ms: number[]) => ({
      count: ms.length,
      ...spread(ms),
      'longest ms': rounded(Math.max(...ms)),
    });
    return {
      'Other turns, as usual': rowOf(times.usual),
      'Other turns, meanwhile': {
        ...rowOf(times.reading),
        ratio: rounded(median(times.reading) / median(times.usual)),
      },
      'The PDF, to its reply': rowOf(times.file),
    };
  });
