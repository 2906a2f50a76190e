import PQueue from 'p-queue';

const WARNING =
  'Warning: if the database server is sqld, heavy load can make it stop taking writes. To prevent that, start sqld with --checkpoint-interval-s 10, and then restart Throughline.';

/**
 * In sqld 0.24, a writer that wakes during an automatic checkpoint joins the queue for the lock a second time.
 * The lock later passes to its closed connection, and stays there. That takes four writers at once, so with
 * such a server a process's writes take turns. Timed checkpoints empty the queue, and need no guard.
 */
export class LockUpGuard {
  readonly #isNeeded: Promise<boolean>;
  readonly #turns: PQueue;

  constructor(
    /** The server's `wal_autocheckpoint`. A hosted one may refuse to say. */
    checkpointPages: Promise<unknown>,
    /** After this long, a write no longer holds up the next. */
    patienceMs: number,
  ) {
    this.#isNeeded = checkpointPages.then(Boolean, () => false);
    this.#turns = new PQueue({ concurrency: 1, timeout: patienceMs });
  }

  async warnings(): Promise<string[]> {
    return (await this.#isNeeded) ? [WARNING] : [];
  }

  async send<Value>(write: () => Promise<Value>): Promise<Value> {
    if (!(await this.#isNeeded)) return write();
    return new Promise((resolve, reject) => {
      // Running out of time ends the turn, and not the write.
      this.#turns.add(() => write().then(resolve, reject)).catch(() => {});
    });
  }
}
