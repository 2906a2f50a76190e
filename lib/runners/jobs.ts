import type { Result } from '@/lib/core/refusal';

/** How long a dead process's work waits. A live one renews its claim three times as often. */
export const CLAIM_SECONDS = 7.5;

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

  /** Runs work under a claim in the log, and aborts it if a renewal is refused. */
  async whileClaimed<Value>(
    abort: AbortController,
    renew: () => Promise<Result<unknown>>,
    work: () => Promise<Value>,
  ): Promise<Value> {
    const renewal = setInterval(
      () => this.add(renew().then(({ ok }) => ok || abort.abort())),
      (CLAIM_SECONDS * 1000) / 3,
    );
    return work().finally(() => clearInterval(renewal));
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
