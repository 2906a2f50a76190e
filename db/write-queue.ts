import { setImmediate } from 'node:timers/promises';
import type { Statement } from './statement';

/** How long a write that nobody waits for may wait for company. */
export const LINGER_MS = 100;

export interface WriteOptions {
  /** Nobody waits for it, so it may wait for another write to go with. */
  canWait?: boolean;
  /** If false, a file need not wait for the disk. The write then outlasts a crash, but perhaps not a power cut. */
  needsSync?: boolean;
}

interface Waiting {
  group: Statement[];
  needsSync: boolean;
  resolve(isKept: boolean): void;
  reject(error: unknown): void;
}

/** Gathers the writes that arrive together into one, in order. None that needs it is answered before it is on disk. */
export class WriteQueue {
  #waiting: Waiting[] = [];
  #flushed: Promise<void> = Promise.resolve();
  #isDue = false;
  #lingering?: NodeJS.Timeout;

  constructor(private readonly write: (groups: Statement[][], needsSync: boolean) => Promise<boolean[]>) {}

  /** False means that a constraint refused the group. */
  add(group: Statement[], { canWait, needsSync = true }: WriteOptions = {}): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ group, needsSync, resolve, reject });
      if (canWait) this.#lingering ??= setTimeout(() => this.flush(), LINGER_MS);
      else void this.flush();
    });
  }

  /** Only one write is ever due. A line of them would grow under load, and hold each request that joined it. */
  flush(): Promise<void> {
    if (this.#isDue || this.#waiting.length === 0) return this.#flushed;
    this.#isDue = true;
    this.#flushed = this.#flushed.then(async () => {
      await setImmediate();
      this.#isDue = false;
      clearTimeout(this.#lingering);
      this.#lingering = undefined;
      const taken = this.#waiting.splice(0);
      const needsSync = taken.some((write) => write.needsSync);
      await this.write(
        taken.map(({ group }) => group),
        needsSync,
      ).then(
        (kept) => {
          for (const [index, { resolve }] of taken.entries()) resolve(kept[index] === true);
        },
        (error) => {
          for (const { reject } of taken) reject(error);
        },
      );
    });
    return this.#flushed;
  }
}
