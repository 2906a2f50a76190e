import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { instantModel } from '@/bench/instant-model';
import { median, rounded } from '@/bench/statistics';
import { onDatabaseFile } from './database-file';
import { type Trip, tripsOn } from './naivasha';
import { PIECES, pasted } from './pasted-texts';
import { sideBySide } from './side-by-side';
import { checkedTurn } from './turn';

const TIMES = 12;
const OPENING = 'My name is Amina Wekesa. We arrive on 12 March, and there are four of us.\n\n';

const instant = instantModel({
  words: Array<string>(30).fill('word '),
  record: () => ({
    answers: [
      { field: 'guest.name', value: 'Amina Wekesa', quote: 'My name is Amina Wekesa' },
      { field: 'trip.arrivalDate', value: '2027-03-12', quote: 'arrive on 12 March' },
      { field: 'trip.partySize', value: '4', quote: 'four of us' },
    ],
  }),
});

/** The longest that other work had to wait, from the message until all that follows from it is done. */
async function longestHold(trip: Trip, text: string): Promise<number> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // The monitor measures from one of its ticks to the next.
  await setTimeout(2);
  await checkedTurn(trip, text, { 'guest.name': 'Amina Wekesa' });
  await trip.settled();
  await setTimeout(2);
  delays.disable();
  return delays.max / 1e6;
}

/** How long a 10,000-character message holds the event loop, beside its first line alone. No text is sent twice. */
export const pastes = () =>
  onDatabaseFile(async (store) => {
    const begin = await tripsOn(store);
    const figures: Record<string, object> = {};
    let sent = 0;
    for (const [model, hosted] of Object.entries({ 'built-in': undefined, hosted: instant }))
      for (const [kind, piece] of Object.entries(PIECES)) {
        const [line, paste]: [number[], number[]] = [[], []];
        let trip = await begin({ hosted });
        const send = (holds: number[], text: () => string) => async () =>
          holds.push(await longestHold(trip, text()));
        const { ms } = await sideBySide(
          send(line, () => OPENING),
          send(paste, () => pasted(OPENING, piece, sent++)),
          TIMES,
          async () => {
            trip = await begin({ hosted });
          },
        );
        figures[`${kind}, ${model}`] = {
          'longest hold, one line, ms': rounded(median(line)),
          'longest hold, paste, ms': rounded(median(paste)),
          'whole turn, paste, ms': ms.large,
        };
      }
    return figures;
  });
