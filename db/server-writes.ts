import { LibsqlBatchError } from '@libsql/client';
import { hasCode } from './driver';
import type { Statement } from './statement';
import { LINGER_MS, type WriteOptions } from './write-queue';

/** The server has one writer, so further requests would only wait there, each for a transaction of its own. */
const REQUESTS_AT_ONCE = 3;
/** Of text that shares a request. A group that is larger goes alone. */
const MOST_CHARACTERS = 1_000_000;

interface Waiting {
  group: Statement[];
  resolve(isKept: boolean): void;
  reject(error: unknown): void;
}

/**
 * Sends a write at once, with any that were waiting for company. While a few requests are under way, further
 * writes gather, and share the next request and its transaction. One that is refused takes no other with it.
 */
export class ServerWrites {
  readonly #waiting: Waiting[] = [];
  readonly #unanswered = new Set<Promise<boolean>>();
  #requests = 0;
  #isDue = false;
  #lingering?: NodeJS.Timeout;

  constructor(
    /** All or nothing. */
    private readonly request: (statements: Statement[]) => Promise<unknown>,
    /** After this long, a request no longer holds up those behind it. */
    private readonly patienceMs: number,
  ) {}

  /** False means that a constraint refused the group. */
  add(group: Statement[], { canWait }: WriteOptions = {}): Promise<boolean> {
    const isKept = new Promise<boolean>((resolve, reject) => this.#waiting.push({ group, resolve, reject }));
    this.#unanswered.add(isKept);
    if (canWait) this.#lingering ??= setTimeout(() => this.#hurry(), LINGER_MS);
    else this.#hurry();
    return isKept.finally(() => this.#unanswered.delete(isKept));
  }

  async flush(): Promise<void> {
    this.#hurry();
    await Promise.allSettled(this.#unanswered);
  }

  #hurry(): void {
    clearTimeout(this.#lingering);
    this.#lingering = undefined;
    while (this.#waiting.length > 0 && this.#requests < REQUESTS_AT_ONCE) void this.#sendNext();
    this.#isDue = this.#waiting.length > 0;
  }

  async #sendNext(): Promise<void> {
    const taken = this.#waiting.splice(0, countWithin(this.#waiting, sizeOf, MOST_CHARACTERS) || 1);
    let timer: NodeJS.Timeout | undefined;
    this.#requests++;
    await new Promise((resolve) => {
      timer = setTimeout(resolve, this.patienceMs);
      void this.#send(taken).then(resolve);
    });
    clearTimeout(timer);
    this.#requests--;
    if (this.#isDue) this.#hurry();
  }

  async #send(writes: Waiting[]): Promise<void> {
    if (writes.length === 0) return;
    try {
      await this.request(writes.flatMap(({ group }) => group));
      for (const { resolve } of writes) resolve(true);
    } catch (error) {
      // Only where the server names the statement that failed is it certain that nothing was saved.
      const culprit =
        error instanceof LibsqlBatchError
          ? writes[countWithin(writes, ({ group }) => group.length, error.statementIndex)]
          : undefined;
      for (const { resolve, reject } of culprit ? [culprit] : writes)
        if (hasCode(error, 'CONSTRAINT') && (culprit || writes.length === 1)) resolve(false);
        else reject(error);
      if (!culprit) return;
      // In halves, or the losers of one race would be found out one round trip after another.
      const others = writes.filter((write) => write !== culprit);
      const half = Math.ceil(others.length / 2);
      await Promise.all([this.#send(others.slice(0, half)), this.#send(others.slice(half))]);
    }
  }
}

const sizeOf = ({ group }: Waiting) =>
  group.flatMap(({ params }) => params).reduce<number>((sum, value) => sum + String(value).length, 0);

/** How many of the first writes add up to no more than `most`. */
function countWithin(writes: Waiting[], measure: (write: Waiting) => number, most: number): number {
  let sum = 0;
  const over = writes.findIndex((write) => {
    sum += measure(write);
    return sum > most;
  });
  return over < 0 ? writes.length : over;
}
