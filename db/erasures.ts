import { setTimeout } from 'node:timers/promises';
import { lte, max } from 'drizzle-orm';
import { isUnavailable } from '@/lib/store/store';
import { waitAtMost } from '@/lib/store/wait-at-most';
import type { Connection } from './connection';
import { LOCKED_MS, patiently } from './driver';
import { erasures } from './schema';
import { dropDeletedWords } from './search-indexes';
import { build, prepared, statementOf } from './statement';

const SWEEP_MS = 2000;
const RETRY_MS = 50;
/** How long the steps of one erasure wait between them. */
const STEPS_WAIT_MS = 2000;

/** Goes in the transaction that deletes the rows, so that what is left to do outlives the process. */
export const NOTE_ERASURE = statementOf(build.insert(erasures).values({}));

const SELECT_LATEST = statementOf(build.select({ latest: max(erasures.id) }).from(erasures));
const selectThrough = prepared<{ latest: number }>(({ latest }) =>
  build.select().from(erasures).where(lte(erasures.id, latest)),
);

/**
 * Finishes erasures. Deleted words linger in the search indexes' keys, in pages' unused space and in the
 * write-ahead log. A row in `erasures` stands until all three are clear, and any process may clear them.
 */
export class Erasures {
  #pass?: { isDone: Promise<boolean>; startedAt: number };
  /** For the erasures up to this one, only the log is left. */
  #wipedThrough = 0;
  #isOpen = true;

  constructor(
    private readonly connection: Connection,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Until `close`, takes up what was held up, and what a process that died has left. */
  async watch(): Promise<void> {
    while (this.#isOpen) {
      await this.#finishQuietly();
      await setTimeout(SWEEP_MS, undefined, { ref: false });
    }
  }

  /** Whether every erasure so far is finished. It waits a few seconds for a reader that is in the way. */
  async finish(): Promise<boolean> {
    const latest = await this.#latest();
    while (await this.connection.exists(selectThrough({ latest })))
      if (!(await this.#joinPass().isDone)) return false;
    return true;
  }

  /** For after a delete. It never fails and waits only briefly, as more of the same erasure may have to follow. */
  async afterDelete(): Promise<void> {
    const waitMs = STEPS_WAIT_MS - (this.#pass ? performance.now() - this.#pass.startedAt : 0);
    await waitAtMost(Math.max(waitMs, 0), this.#finishQuietly());
  }

  async close(): Promise<void> {
    this.#isOpen = false;
    await this.#pass?.isDone.catch(() => {});
  }

  async #finishQuietly(): Promise<void> {
    await this.finish().catch((error) => this.#isOpen && !isUnavailable(error) && this.onError(error));
  }

  async #latest(): Promise<number> {
    return (await this.connection.json<number>(SELECT_LATEST)) ?? 0;
  }

  #joinPass() {
    this.#pass ??= {
      startedAt: performance.now(),
      isDone: this.#clear().finally(() => {
        this.#pass = undefined;
      }),
    };
    return this.#pass;
  }

  async #clear(): Promise<boolean> {
    if (!this.#isOpen) return false;
    const latest = await this.#latest();
    if (latest > this.#wipedThrough) {
      await dropDeletedWords(this.connection);
      await this.connection.disk?.wipeUnusedSpace();
      this.#wipedThrough = latest;
    }
    if (!(await this.#emptyLog())) return false;
    return this.connection.writes.add([statementOf(build.delete(erasures).where(lte(erasures.id, latest)))]);
  }

  async #emptyLog(): Promise<boolean> {
    const { disk } = this.connection;
    const deadline = performance.now() + LOCKED_MS;
    while (disk && !(await patiently(disk.emptyLog))) {
      if (!this.#isOpen || performance.now() > deadline) return false;
      await setTimeout(RETRY_MS);
    }
    return true;
  }
}
