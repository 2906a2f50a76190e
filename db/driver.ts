import { setTimeout } from 'node:timers/promises';
import type { Client } from '@libsql/client';
import { DrizzleQueryError } from 'drizzle-orm';
import type { LibSQLDatabase } from 'drizzle-orm/libsql';
import { StoreUnavailableError } from '@/lib/store/store';
import type { Statement } from './statement';
import type { WriteQueue } from './write-queue';

export type Database = LibSQLDatabase & { $client: Client };

export interface RunOptions {
  /** Sets no pragma on a file, as one of them writes to it. */
  isBare?: boolean;
  /** The work grows with the database, so a server gets minutes for it. */
  isSlow?: boolean;
}

/** What differs between a file and a libSQL server. */
export interface Driver {
  /** The first cell of the first row. */
  text(statement: Statement): Promise<string | undefined>;
  /** Each group of statements is all or nothing. */
  writes: Pick<WriteQueue, 'add' | 'flush'>;
  run<Value>(work: (db: Database) => PromiseLike<Value>, options: RunOptions): Promise<Value>;
  /** Where the bytes of deleted rows linger. A server's disk is out of our reach. */
  disk?: {
    wipeUnusedSpace(): Promise<void>;
    /** False if another connection is in the way. */
    emptyLog(): boolean;
  };
  /** What is amiss in how a server was started. */
  warnings?(): Promise<string[]>;
  close(): Promise<void>;
}

/** How long another connection's lock is waited for. */
export const LOCKED_MS = 5000;
/** SQLite waits for a lock with the event loop held, so it waits briefly, and `patiently` tries again. */
export const LOCK_WAIT_MS = 100;

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return (
    error instanceof Error &&
    'code' in error &&
    codes.some((code) => String(error.code).startsWith(`SQLITE_${code}`))
  );
}

/** Drizzle's wrapper quotes the query's parameters, which hold travelers' words. */
export const unwrapped = (thrown: unknown) => (thrown instanceof DrizzleQueryError ? thrown.cause : thrown);

/** Waits out another process's lock, with the event loop free for most of that time. */
export async function patiently<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  const deadline = performance.now() + LOCKED_MS;
  for (let waitMs = 5; ; waitMs = Math.min(waitMs * 2, 400)) {
    try {
      return await work();
    } catch (cause) {
      if (hasCode(cause, 'FULL', 'IOERR'))
        throw new StoreUnavailableError('can’t be written to, and its disk may be full', cause);
      if (!hasCode(cause, 'BUSY')) throw cause;
      if (performance.now() > deadline) throw new StoreUnavailableError('is locked', cause);
      await setTimeout(waitMs);
    }
  }
}
