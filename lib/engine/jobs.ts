import type { Result } from '@/lib/core/base/refusal';
import { waitAtMost } from '@/lib/store/wait-at-most';

/** How long a dead process's work waits at first. A live one renews its claim after a third of its length. */
export const CLAIM_SECONDS = 7.5;
const LONGEST_CLAIM_SECONDS = 60;
/** Long enough for work that needs no model. */
const BRIEF_MS = 250;

/** Work that is slow is often slow because the process is busy, which more renewals would make worse. */
const claimSecondsAt = (ageSeconds: number) =>
  Math.min(Math.max(3 * ageSeconds, CLAIM_SECONDS), LONGEST_CLAIM_SECONDS);

/** Work that no request is waiting on. */
export class Jobs {
  readonly #running = new Set<Promise<unknown>>();
  #isClosed = false;

  constructor(private readonly onError: (error: unknown) => void) {}

  get isClosed(): boolean {
    return this.#isClosed;
  }

  add(job: Promise<unknown>): void {
    const tracked = job.catch(this.onError).finally(() => this.#running.delete(tracked));
    this.#running.add(tracked);
  }

  /** Waits a moment for a job, and leaves it running if it needs longer. */
  async addAndLinger(job: Promise<unknown>): Promise<void> {
    this.add(job);
    await waitAtMost(
      BRIEF_MS,
      job.catch(() => {}),
    );
  }

  /** Runs work under a claim in the log, and aborts it if a renewal is refused. */
  async whileClaimed<Value>(
    abort: AbortController,
    renew: (seconds: number) => Promise<Result<unknown>>,
    work: () => Promise<Value>,
  ): Promise<Value> {
    const startedAt = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const renewWithin = (seconds: number) => {
      timer = setTimeout(
        () => {
          const next = claimSecondsAt((performance.now() - startedAt) / 1000);
          const renewed = renew(next).then(({ ok }) => ok || abort.abort());
          this.add(renewed.finally(() => timer && renewWithin(next)));
        },
        (seconds * 1000) / 3,
      );
    };
    renewWithin(CLAIM_SECONDS);
    return work().finally(() => {
      clearTimeout(timer);
      timer = undefined;
    });
  }

  /** Waits until there is no work, including work that the present work starts. Says whether there was any. */
  async idle(): Promise<boolean> {
    const wasBusy = this.#running.size > 0;
    while (this.#running.size > 0) await Promise.all(this.#running);
    return wasBusy;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.idle();
  }
}
