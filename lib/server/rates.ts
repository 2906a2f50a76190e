import { createHmac } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { LibsqlStore } from '@/db/libsql-store';
import type { RateLimits } from '@/db/rate-limits';
import { isUnavailable, StoreUnavailableError } from '@/lib/store/store';
import type { Settings } from './settings/settings';

const SWEEP_MS = 60_000;

/** At most so many in so many seconds, for one browser, address or account. */
export interface Rate {
  name: string;
  who: string;
  most: number;
  seconds: number;
}

/** Counts in the database, so that a limit holds across processes and restarts. */
export class Rates {
  #isOpen = true;

  static async open(
    { rateLimits, staff }: Pick<LibsqlStore, 'rateLimits' | 'staff'>,
    { authSecret }: Pick<Settings, 'authSecret'>,
  ): Promise<Rates> {
    return new Rates(rateLimits, authSecret ?? (await staff.secret('rates')));
  }

  private constructor(
    private readonly stored: RateLimits,
    private readonly secret: string,
  ) {}

  /**
   * Counts against all the rates, or against none and says how long to wait. With no database it throws, so
   * nothing gets by uncounted. What is limited needs the database anyway.
   */
  async take(rates: Rate[], points = 1): Promise<{ waitMs: number } | undefined> {
    const allowances = rates.map((rate) => ({
      key: this.#keyOf(rate),
      most: rate.most,
      windowMs: rate.seconds * 1000,
    }));
    return this.stored.take(allowances, points, Date.now()).catch((error) => {
      // The count may have been saved, but what was to be counted has certainly not.
      const isInDoubt = isUnavailable(error) && error.mayHaveSaved;
      throw isInDoubt ? new StoreUnavailableError('can’t be reached', error) : error;
    });
  }

  giveBack(rate: Rate): Promise<void> {
    return this.stored.giveBack(this.#keyOf(rate), 1);
  }

  reset(rate: Rate): Promise<void> {
    return this.stored.reset(this.#keyOf(rate));
  }

  /** Until `close`, removes the counts whose windows have ended. */
  async watch(onError: (error: unknown) => void): Promise<void> {
    while (this.#isOpen) {
      await this.stored
        .removeEnded(Date.now())
        .catch((error) => this.#isOpen && !isUnavailable(error) && onError(error));
      await setTimeout(SWEEP_MS, undefined, { ref: false });
    }
  }

  close(): void {
    this.#isOpen = false;
  }

  /** There are few enough addresses to try them all against a plain digest. */
  #keyOf({ name, seconds, who }: Rate): string {
    return createHmac('sha256', this.secret)
      .update(`${name} ${seconds} ${who}`)
      .digest('base64url')
      .slice(0, 22);
  }
}
