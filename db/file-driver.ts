import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createClient } from '@libsql/client';
import { drizzle } from 'drizzle-orm/libsql';
import { type Database, type Driver, hasCode, LOCK_WAIT_MS, patiently, unwrapped } from './driver';
import { PRAGMAS, preparedConnection } from './prepared-connection';
import { wipeUnusedSpace } from './unused-space';
import { WriteAheadLog } from './write-ahead-log';
import { WriteQueue } from './write-queue';

/**
 * Drizzle's queries share one connection behind one queue. After SQLITE_BUSY a libSQL file connection can
 * report success for a write that is lost, so nothing else may use it until it has been reopened.
 */
export function fileDriver(url: string, path: string): Driver {
  mkdirSync(dirname(path), { recursive: true });
  const db = drizzle(createClient({ url, concurrency: 1, timeout: LOCK_WAIT_MS }));
  const prepared = preparedConnection(path);
  const log = new WriteAheadLog(path);
  let queue: Promise<unknown> = Promise.resolve();
  let hasPragmas = false;

  /** For all work that may write. */
  async function tended<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const value = await patiently(work);
    log.keepShort();
    return value;
  }

  async function attempt<Value>(work: (db: Database) => PromiseLike<Value>, isBare: boolean): Promise<Value> {
    try {
      if (!hasPragmas && !isBare) await db.$client.executeMultiple(PRAGMAS);
      hasPragmas ||= !isBare;
      return await work(db);
    } catch (thrown) {
      const error = unwrapped(thrown);
      if (hasCode(error, 'BUSY', 'FULL', 'IOERR')) {
        hasPragmas = false;
        await db.$client.reconnect();
      }
      throw error;
    }
  }

  const writes = new WriteQueue((groups, needsSync) => tended(() => prepared.write(groups, needsSync)));

  return {
    text: (statement) => patiently(() => prepared.text(statement)),
    writes,
    run: (work, { isBare = false }) =>
      (isBare ? patiently : tended)(() => {
        const result = queue.then(() => attempt(work, isBare));
        // The client's native memory is freed only when the event loop turns.
        queue = result.catch(() => {}).then(() => setImmediate());
        return result;
      }),
    disk: {
      wipeUnusedSpace: () => wipeUnusedSpace((work) => tended(() => prepared.using(work))),
      emptyLog: () => log.empty(),
    },
    async close() {
      await writes.flush();
      await queue;
      log.close();
      prepared.close();
      db.$client.close();
    },
  };
}
