import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ok, type Refusal, type Result, refuse, refused } from '@/lib/core/base/refusal';
import { FILE_LIMITS } from '@/lib/core/files/limits';
import type { Settings } from './settings/settings';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
/** Several people can share an address, and one person can make any number of browsers. */
const BROWSERS_AN_ADDRESS = 3;
/** A tap seldom needs a model. */
const TAPS_A_MESSAGE = 5;
/** A tab holds one while it is visible, and another while it is being answered. */
const STREAMS_A_BROWSER = 20;
const [CALLS_AN_HOUR, CALLS_A_DAY] = [10, 20];

interface Caller {
  browser: string;
  address: string;
}

/** How often a traveler's page may do what costs a model's time. It is counted in each process. */
export class Limits {
  readonly #limiters;
  readonly #streams = new Map<string, number>();

  constructor({ messagesAMinute, messagesADay }: Settings['limits']) {
    const pair = (points: number, duration: number) =>
      [
        ['browser', new RateLimiterMemory({ points, duration })],
        ['address', new RateLimiterMemory({ points: points * BROWSERS_AN_ADDRESS, duration })],
      ] as const;
    this.#limiters = {
      messages: [...pair(messagesAMinute, MINUTE), ...pair(messagesADay, DAY)],
      changes: [
        ...pair(messagesAMinute * TAPS_A_MESSAGE, MINUTE),
        ...pair(messagesADay * TAPS_A_MESSAGE, DAY),
      ],
      files: pair(FILE_LIMITS.megabytesADay * 1024, DAY),
      calls: [...pair(CALLS_AN_HOUR, HOUR), ...pair(CALLS_A_DAY, DAY)],
    };
  }

  /** Opens a stream unless the browser has too many. `open` is given what to call when the stream is over. */
  stream<Stream>(browser: string, open: (onEnd: () => void) => Stream): Result<Stream> {
    const count = (change: number) => {
      const total = (this.#streams.get(browser) ?? 0) + change;
      if (total > 0) this.#streams.set(browser, total);
      else this.#streams.delete(browser);
    };
    if ((this.#streams.get(browser) ?? 0) >= STREAMS_A_BROWSER)
      return refused(
        'too-many',
        `A browser can have ${STREAMS_A_BROWSER} live streams open. Please close some tabs.`,
      );
    count(1);
    return ok(open(() => count(-1)));
  }

  /** What one limit refuses is not counted against the later ones, so a browser that hammers doesn't use up its neighbours' share. Files count by the kilobyte. */
  async take(
    kind: 'messages' | 'changes' | 'calls' | 'files',
    caller: Caller,
    points = 1,
  ): Promise<Refusal | undefined> {
    try {
      for (const [by, limiter] of this.#limiters[kind]) await limiter.consume(caller[by], points);
      return undefined;
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      return refuse(
        'too-many',
        `That is too many ${kind} for now. Please try again in ${inWords(refusal.msBeforeNext)}.`,
      );
    }
  }
}

function inWords(ms: number): string {
  const [size, unit] =
    ms > HOUR * 1000 ? [HOUR, 'hour'] : ms > MINUTE * 1000 ? [MINUTE, 'minute'] : [1, 'second'];
  return new Intl.NumberFormat('en-GB', { style: 'unit', unit, unitDisplay: 'long' }).format(
    Math.ceil(ms / 1000 / size),
  );
}
