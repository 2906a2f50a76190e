import { type Database, type Driver, hasCode, patiently } from './driver';
import { type Address, ServerLine } from './server-line';
import type { Statement } from './statement';

/** Longer than sqld lets another client's transaction hold the lock, which is five seconds. */
const ANSWER_MS = 10_000;
const SLOW_ANSWER_MS = 300_000;

export interface ServerOptions extends Address {
  /** How long a libSQL server has to answer. */
  answerMs?: number;
}

/** The server's parser refuses half a surrogate pair, which a file stores as U+FFFD. */
const asSent = ({ sql, params }: Statement) => ({
  sql,
  args: params.map((value) => (typeof value === 'string' ? value.toWellFormed() : value)),
});

/** Each query and each group of writes is a request of its own, so none waits for another or shares its fate. */
export function serverDriver({ answerMs = ANSWER_MS, ...address }: ServerOptions): Driver {
  let line = new ServerLine(address);
  let isClosed = false;
  const calls = new Set<Promise<unknown>>();
  const writes = new Set<Promise<unknown>>();

  function call<Value>(work: (db: Database) => PromiseLike<Value>, limitMs = answerMs): Promise<Value> {
    const answer = patiently(() => {
      if (line.hasFailed && !isClosed) line = new ServerLine(address);
      return line.call(work, limitMs);
    });
    return among(calls, answer);
  }

  return {
    text: async (statement) =>
      (await call((db) => db.$client.execute(asSent(statement)))).rows[0]?.[0]?.toString(),
    writes: {
      add: (group) =>
        among(
          writes,
          call((db) => db.$client.batch(group.map(asSent), 'write')),
        ).then(
          () => true,
          (error) => (hasCode(error, 'CONSTRAINT') ? false : Promise.reject(error)),
        ),
      flush: async () => void (await Promise.allSettled(writes)),
    },
    run: (work, { isSlow }) => call(work, isSlow ? SLOW_ANSWER_MS : answerMs),
    async close() {
      isClosed = true;
      await Promise.allSettled(calls);
      line.close();
    },
  };
}

/** Keeps a promise in a set until it settles. */
function among<Value>(underWay: Set<Promise<unknown>>, promise: Promise<Value>): Promise<Value> {
  underWay.add(promise);
  return promise.finally(() => underWay.delete(promise));
}
