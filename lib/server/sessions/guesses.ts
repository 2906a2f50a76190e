import { APIError } from 'better-auth';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { ADDRESS_HEADER } from '@/lib/server/front-door';
import type { Rate, Rates } from '@/lib/server/rates';

const TEN_MINUTES = 600;

const ofAccount = (who: string): Rate => ({
  name: 'guesses by account',
  who,
  most: 10,
  seconds: TEN_MINUTES,
});
const ofAddress = (who: string): Rate => ({
  name: 'guesses by address',
  who,
  most: 50,
  seconds: TEN_MINUTES,
});

/** Counts wrong passwords by account, against a guesser with many addresses, and by address, against one who tries many accounts. */
export class Guesses {
  constructor(private readonly rates: Rates) {}

  /** `attempt` is a call of better-auth's, and `wrong` what to say if that refuses. */
  async check(
    email: string,
    headers: Headers,
    wrong: string,
    attempt: () => Promise<unknown>,
  ): Promise<Result<undefined>> {
    const address = ofAddress(headers.get(ADDRESS_HEADER) ?? '');
    // A try counts as wrong until it proves right, or many could be made at once.
    if (await this.rates.take([address, ofAccount(email)]))
      return refused('forbidden', 'Too many tries. Wait ten minutes.');
    try {
      await attempt();
    } catch (error) {
      if (error instanceof APIError) return refused('forbidden', wrong);
      throw error;
    }
    await Promise.all([this.forgive(email), this.rates.giveBack(address)]);
    return ok(undefined);
  }

  forgive(email: string): Promise<void> {
    return this.rates.reset(ofAccount(email));
  }
}
