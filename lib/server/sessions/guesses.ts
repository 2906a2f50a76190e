import { APIError } from 'better-auth';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { ADDRESS_HEADER } from '@/lib/server/front-door';

const TEN_MINUTES = 600;

/** Counts wrong passwords by account, against a guesser with many addresses, and by address, against one who tries many accounts. */
export class Guesses {
  readonly #byAccount = new RateLimiterMemory({ points: 10, duration: TEN_MINUTES });
  readonly #byAddress = new RateLimiterMemory({ points: 50, duration: TEN_MINUTES });

  /** `attempt` is a call of better-auth's, and `wrong` what to say if that refuses. */
  async check(
    email: string,
    headers: Headers,
    wrong: string,
    attempt: () => Promise<unknown>,
  ): Promise<Result<undefined>> {
    const address = headers.get(ADDRESS_HEADER) ?? '';
    const mayTry = await this.#byAddress
      .consume(address)
      .then(() => this.#byAccount.consume(email))
      .catch(() => false);
    if (!mayTry) return refused('forbidden', 'Too many tries. Wait ten minutes.');
    try {
      await attempt();
    } catch (error) {
      if (error instanceof APIError) return refused('forbidden', wrong);
      throw error;
    }
    await Promise.all([this.forgive(email), this.#byAddress.reward(address)]);
    return ok(undefined);
  }

  async forgive(email: string): Promise<void> {
    await this.#byAccount.delete(email);
  }
}
