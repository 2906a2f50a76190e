import Native from 'libsql';
import { hasCode, LOCK_WAIT_MS } from './driver';
import type { Statement } from './statement';
import { LOG_PRAGMAS } from './write-ahead-log';

export const PRAGMAS = `${LOG_PRAGMAS}; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;
  PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON; PRAGMA temp_store=MEMORY`;
const MOST_PREPARED = 200;

/** Runs a turn's statements on a file. They go round the client, which would prepare each one anew. */
export function preparedConnection(path: string) {
  let database: Native.Database | undefined;
  const prepared = new Map<string, Native.Statement>();

  function close() {
    prepared.clear();
    database?.close();
    database = undefined;
  }

  /** A connection that has failed can report success for a write that is lost, so it is never used again. */
  function using<Value>(work: (open: Native.Database) => Value): Value {
    try {
      if (!database) {
        database = new Native(path, { timeout: LOCK_WAIT_MS });
        database.exec(PRAGMAS);
      }
      return work(database);
    } catch (error) {
      try {
        if (database?.inTransaction) database.exec('ROLLBACK');
      } finally {
        close();
      }
      throw error;
    }
  }

  function prepare(open: Native.Database, sql: string): Native.Statement {
    if (prepared.size > MOST_PREPARED) prepared.clear();
    const statement = prepared.get(sql) ?? open.prepare(sql);
    prepared.set(sql, statement);
    return statement;
  }

  function attempt(open: Native.Database, group: Statement[], undo: string): boolean {
    try {
      for (const { sql, params } of group) prepare(open, sql).run(params);
      return true;
    } catch (error) {
      if (!hasCode(error, 'CONSTRAINT')) throw error;
      open.exec(undo);
      return false;
    }
  }

  return {
    using,
    text: ({ sql, params }: Statement): string | undefined =>
      using((open) => Object(prepare(open, sql).raw().get(params))[0]?.toString()),
    /**
     * The groups share one transaction, and so one wait for the disk. Each is all or nothing, and says whether
     * it kept to the constraints. Any other failure throws for all.
     */
    write: (groups: Statement[][], needsSync = true) =>
      using((open) => {
        // A failure closes the connection, so no later write is left with this setting.
        if (!needsSync) open.exec('PRAGMA synchronous=NORMAL');
        open.exec('BEGIN IMMEDIATE');
        // A savepoint copies each page that is written after it, and the first group can do without.
        const kept = groups.map((group, index) => {
          if (index > 0) open.exec('SAVEPOINT latest');
          return attempt(open, group, index > 0 ? 'ROLLBACK TO latest' : 'ROLLBACK; BEGIN IMMEDIATE');
        });
        open.exec('COMMIT');
        if (!needsSync) open.exec('PRAGMA synchronous=FULL');
        return kept;
      }),
    close,
  };
}
