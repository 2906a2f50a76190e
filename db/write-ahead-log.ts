import { realpathSync, statSync } from 'node:fs';
import Native from 'libsql';
import { hasCode, LOCK_WAIT_MS } from './driver';

/** About the 1,000 pages at which SQLite would checkpoint. */
const LONGEST_BYTES = 4 * 1024 * 1024;
/** Asking for a file's size makes its next sync slower, so not every commit asks. */
const COMMITS_PER_LOOK = 16;

/** For every connection that writes. A log that starts over is cut back to the limit, so a longer one is due a checkpoint. */
export const LOG_PRAGMAS = `PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit=${LONGEST_BYTES}`;

/**
 * Makes every checkpoint. Before SQLite 3.51.3, one that runs while another process's commit starts the log over
 * marks the new commits as copied, and they are lost: https://sqlite.org/wal.html#walresetbug. Automatic checkpoints
 * take no write lock, and the other modes go on without it if it is busy. So each runs here under a transaction of
 * a second connection, the guard. The checkpoint at the last close is safe, as it locks the whole file.
 */
export class WriteAheadLog {
  readonly #path: string;
  #open?: { guard: Native.Database; copier: Native.Database };
  #triedAtBytes = 0;
  #commits = 0;

  constructor(path: string) {
    // SQLite keeps the log beside the file that a link leads to.
    this.#path = realpathSync(path);
  }

  /** For after a commit, which a failure here must not seem to undo. A later one tries again. */
  keepShort(): void {
    if (this.#commits++ % COMMITS_PER_LOOK > 0) return;
    try {
      const bytes = statSync(`${this.#path}-wal`, { throwIfNoEntry: false })?.size ?? 0;
      if (bytes <= LONGEST_BYTES || bytes === this.#triedAtBytes) return;
      this.#triedAtBytes = bytes;
      this.#copy(0);
    } catch {
      this.close();
    }
  }

  /** Copies the log into the database, and cuts it to nothing. False if another connection is in the way. */
  empty(): boolean {
    // Truncating needs the write lock itself, so the guard only reads. A reader of the log keeps it from
    // starting over, and a reader of the database alone keeps anything from being copied.
    return (
      this.#copy(LOCK_WAIT_MS) && this.#checkpoint('TRUNCATE', 'BEGIN; SELECT count(*) FROM sqlite_schema')
    );
  }

  close(): void {
    this.#open?.guard.close();
    this.#open?.copier.close();
    this.#open = undefined;
  }

  /** While the guard holds the write lock, nobody can start the log over. */
  #copy(waitMs: number): boolean {
    return this.#checkpoint('PASSIVE', `PRAGMA busy_timeout=${waitMs}; BEGIN IMMEDIATE`);
  }

  #checkpoint(mode: 'PASSIVE' | 'TRUNCATE', begin: string): boolean {
    this.#open ??= { guard: new Native(this.#path), copier: new Native(this.#path) };
    const { guard, copier } = this.#open;
    try {
      guard.exec(begin);
      const { busy, log, checkpointed } = Object(copier.prepare(`PRAGMA wal_checkpoint(${mode})`).get());
      return busy === 0 && checkpointed === log;
    } catch (error) {
      if (hasCode(error, 'BUSY')) return false;
      throw error;
    } finally {
      if (guard.inTransaction) guard.exec('ROLLBACK');
    }
  }
}
