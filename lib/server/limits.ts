import { ok, type Refusal, type Result, refuse, refused } from '@/lib/core/base/refusal';
import { FILE_LIMITS } from '@/lib/core/files/limits';
import type { Rates } from './rates';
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

type Kind = 'messages' | 'changes' | 'calls' | 'files';

/** How often a traveler's page may do what costs a model's time. Only streams are counted in each process. */
export class Limits {
  readonly #windows: Record<Kind, { most: number; seconds: number }[]>;
  readonly #streams = new Map<string, number>();

  constructor(
    private readonly rates: Rates,
    { messagesAMinute, messagesADay }: Settings['limits'],
  ) {
    const messagesTimes = (factor: number) => [
      { most: messagesAMinute * factor, seconds: MINUTE },
      { most: messagesADay * factor, seconds: DAY },
    ];
    this.#windows = {
      messages: messagesTimes(1),
      changes: messagesTimes(TAPS_A_MESSAGE),
      files: [{ most: FILE_LIMITS.megabytesADay * 1024, seconds: DAY }],
      calls: [
        { most: CALLS_AN_HOUR, seconds: HOUR },
        { most: CALLS_A_DAY, seconds: DAY },
      ],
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

  /** What is refused is not counted, so a browser that hammers doesn't use up its neighbours' share. Files count by the kilobyte. */
  async take(kind: Kind, { browser, address }: Caller, points = 1): Promise<Refusal | undefined> {
    const rates = this.#windows[kind].flatMap(({ most, seconds }) => [
      { name: `${kind} by browser`, who: browser, most, seconds },
      { name: `${kind} by address`, who: address, most: most * BROWSERS_AN_ADDRESS, seconds },
    ]);
    const over = await this.rates.take(rates, points);
    return (
      over &&
      refuse('too-many', `That is too many ${kind} for now. Please try again in ${inWords(over.waitMs)}.`)
    );
  }
}

function inWords(ms: number): string {
  const [size, unit] =
    ms > HOUR * 1000 ? [HOUR, 'hour'] : ms > MINUTE * 1000 ? [MINUTE, 'minute'] : [1, 'second'];
  return new Intl.NumberFormat('en-GB', { style: 'unit', unit, unitDisplay: 'long' }).format(
    Math.ceil(ms / 1000 / size),
  );
}
