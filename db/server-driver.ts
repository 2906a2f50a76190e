import { type Database, type Driver, patiently } from './driver';
import { LockUpGuard } from './lock-up-guard';
import { type Address, ServerLine } from './server-line';
import { ServerReads } from './server-reads';
import { ServerWrites } from './server-writes';
import type { Statement } from './statement';

/** Longer than sqld lets another client's transaction hold the lock, which is five seconds. */
const ANSWER_MS = 10_000;
const SLOW_ANSWER_MS = 300_000;
/** The share of its time for which a request may hold up others. */
const PATIENCE = 0.1;

export interface ServerOptions extends Address {
  /** How long a libSQL server has to answer. */
  answerMs?: number;
}

/** The server's parser refuses half a surrogate pair, which a file stores as U+FFFD. */
const asSent = ({ sql, params }: Statement) => ({
  sql,
  args: params.map((value) => (typeof value === 'string' ? value.toWellFormed() : value)),
});

/** Every request costs a round trip, so reads share one where they can, and so do writes. */
export function serverDriver({ answerMs = ANSWER_MS, ...address }: ServerOptions): Driver {
  let line = new ServerLine(address);
  let isClosed = false;
  const calls = new Set<Promise<unknown>>();

  function call<Value>(work: (db: Database) => PromiseLike<Value>, limitMs = answerMs): Promise<Value> {
    const answer = patiently(() => {
      if (line.hasFailed && !isClosed) line = new ServerLine(address);
      return line.call(work, limitMs);
    });
    calls.add(answer);
    return answer.finally(() => calls.delete(answer));
  }

  const reads = new ServerReads(async (queries) => {
    const [only, ...more] = queries;
    const results = await call(async ({ $client }) =>
      only && more.length === 0
        ? [await $client.execute(asSent(only))]
        : $client.batch(queries.map(asSent), 'read'),
    );
    return results.map(({ rows }) => rows[0]?.[0]?.toString());
  }, answerMs * PATIENCE);
  const guard = new LockUpGuard(
    call(async ({ $client }) => (await $client.execute('PRAGMA wal_autocheckpoint')).rows[0]?.[0]),
    answerMs * PATIENCE,
  );
  const writes = new ServerWrites(
    (statements) => guard.send(() => call((db) => db.$client.batch(statements.map(asSent), 'write'))),
    answerMs * PATIENCE,
  );

  return {
    text: (query) => reads.text(query),
    writes,
    run: (work, { isSlow }) => call(work, isSlow ? SLOW_ANSWER_MS : answerMs),
    warnings: () => guard.warnings(),
    async close() {
      reads.flush();
      await writes.flush();
      isClosed = true;
      await Promise.allSettled(calls);
      line.close();
    },
  };
}
