import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Client, createClient } from '@libsql/client';
import { DrizzleQueryError, sql } from 'drizzle-orm';
import { drizzle, type LibSQLDatabase } from 'drizzle-orm/libsql';

export type Database = LibSQLDatabase & { $client: Client };

const PRAGMAS =
  'PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON';
const BUSY_ATTEMPTS = 3;

/**
 * One connection behind one queue. After SQLITE_BUSY a libSQL file connection can report success
 * for a write that is lost, so nothing else may use it until it has been reopened.
 */
export class Connection {
  readonly isFile: boolean;
  readonly #client: Client;
  readonly #db: Database;
  #queue: Promise<unknown> = Promise.resolve();
  #isPrepared = false;

  constructor({ url, authToken }: { url: string; authToken?: string }) {
    this.isFile = url.startsWith('file:');
    if (this.isFile)
      mkdirSync(dirname(decodeURIComponent(url.replace(/^file:(\/\/)?/, ''))), { recursive: true });
    this.#client = createClient({ url, authToken, concurrency: 1, timeout: 5000 });
    this.#db = drizzle(this.#client);
  }

  /** `work` runs again after a busy database, so it should be one statement or one batch. */
  run<Value>(work: (db: Database) => PromiseLike<Value>): Promise<Value> {
    const result = this.#queue.then(() => this.#attempt(work));
    // The client's native memory is freed only when the event loop turns.
    this.#queue = result.catch(() => {}).then(() => setImmediate());
    return result;
  }

  /** What has been erased stays readable in the write-ahead log until that is emptied. */
  async dropOldPages(): Promise<void> {
    if (this.isFile) await this.run((db) => db.all(sql`PRAGMA wal_checkpoint(TRUNCATE)`));
  }

  async close(): Promise<void> {
    await this.#queue;
    this.#client.close();
  }

  async #attempt<Value>(work: (db: Database) => PromiseLike<Value>, attempt = 1): Promise<Value> {
    try {
      if (this.isFile && !this.#isPrepared) await this.#client.executeMultiple(PRAGMAS);
      this.#isPrepared = true;
      return await work(this.#db);
    } catch (thrown) {
      // Drizzle's wrapper quotes the query's parameters, which hold travelers' words.
      const error = thrown instanceof DrizzleQueryError ? thrown.cause : thrown;
      if (!hasCode(error, 'SQLITE_BUSY')) throw error;
      this.#isPrepared = false;
      await this.#client.reconnect();
      if (attempt === BUSY_ATTEMPTS) throw error;
      await setTimeout(25 * attempt);
      return this.#attempt(work, attempt + 1);
    }
  }
}

function hasCode(error: unknown, code: 'SQLITE_BUSY' | 'SQLITE_CONSTRAINT'): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith(code);
}

/** The row is there already, or its conversation has been erased. Either way there is nothing to do. */
export function ignoreConstraint(error: unknown): void {
  if (!hasCode(error, 'SQLITE_CONSTRAINT')) throw error;
}

/** Every compare-and-swap here is a constraint. */
export async function orConflict(write: Promise<unknown>): Promise<'committed' | 'conflict'> {
  return write.then(
    () => 'committed',
    (error) => (hasCode(error, 'SQLITE_CONSTRAINT') ? 'conflict' : Promise.reject(error)),
  );
}
