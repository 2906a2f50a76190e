import Native from 'libsql';

type Value = { type: string; value?: string | number };
type Statement = { sql?: string; sql_id?: number; args?: Value[] };
type Condition = { type: 'ok'; step: number } | { type: 'not'; cond: Condition };
type Step = { condition?: Condition; stmt: Statement };
type Request =
  | { type: 'execute'; stmt: Statement }
  | { type: 'batch'; batch: { steps: Step[] } }
  | { type: 'store_sql'; sql_id: number; sql: string }
  | { type: 'open_stream' | 'close_stream' | 'close_sql' | 'close' };

/** The client sends every number as a float, and SQLite would take a whole one for a REAL. */
const decode = ({ value }: Value) => (Number.isInteger(value) ? BigInt(value ?? 0) : (value ?? null));

function encode(value: unknown): Value {
  if (value === null) return { type: 'null' };
  if (typeof value === 'number' && !Number.isInteger(value)) return { type: 'float', value };
  return { type: typeof value === 'number' ? 'integer' : 'text', value: String(value) };
}

/** A database in memory that answers as much of Hrana 2, libSQL's protocol, as the store uses. */
export function hranaDatabase() {
  const database = new Native(':memory:');
  // As sqld has it, when it is started as the manual says.
  database.exec('PRAGMA wal_autocheckpoint=0');

  function execute(sql: string, args: Value[] = []) {
    const prepared = database.prepare(sql);
    const cols = prepared.columns().map(({ name }) => ({ name }));
    if (cols.length === 0)
      return { cols, rows: [], affected_row_count: prepared.run(args.map(decode)).changes };
    const rows = prepared.raw().all(args.map(decode));
    return { cols, rows: rows.map((row) => Object(row).map(encode)), affected_row_count: 0 };
  }

  /** Stored SQL belongs to one HTTP request or one socket. */
  function session() {
    const stored = new Map<number | undefined, string>();

    function attempt({ sql, sql_id, args }: Statement) {
      try {
        return { result: execute(sql ?? stored.get(sql_id) ?? '', args) };
      } catch (error) {
        return { error: { message: String(error), code: Object(error).code } };
      }
    }

    function batch(steps: Step[]) {
      const done: (ReturnType<typeof attempt> | undefined)[] = [];
      const holds = (condition: Condition): boolean =>
        condition.type === 'not' ? !holds(condition.cond) : done[condition.step]?.result !== undefined;
      for (const { condition, stmt } of steps)
        done.push(!condition || holds(condition) ? attempt(stmt) : undefined);
      return {
        step_results: done.map((step) => step?.result ?? null),
        step_errors: done.map((step) => step?.error ?? null),
      };
    }

    return (request: Request) => {
      const { type } = request;
      if (type === 'store_sql') stored.set(request.sql_id, request.sql);
      if (type === 'batch') return { type: 'ok', response: { type, result: batch(request.batch.steps) } };
      const { result, error } = type === 'execute' ? attempt(request.stmt) : {};
      return error ? { type: 'error', error } : { type: 'ok', response: { type, result } };
    };
  }

  return { execute, session };
}
