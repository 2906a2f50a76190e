/** PGlite is one as it stands. With node-postgres, run `work` on one client between BEGIN and COMMIT. */
export interface Database {
  query<Row>(sql: string, params: unknown[]): Promise<{ rows: Row[] }>;
  /** At READ COMMITTED, which is the default. If `work` throws, it rolls back and throws the same error. */
  transaction<Value>(work: (client: Pick<Database, 'query'>) => Promise<Value>): Promise<Value>;
}

/** A template tag. Every value in it becomes a parameter, so nobody's words can become SQL. */
export type Sql = <Row>(text: TemplateStringsArray, ...values: unknown[]) => Promise<Row[]>;

export interface Postgres {
  sql: Sql;
  /** A transaction under one advisory lock: commits become visible in order, and no two can deadlock. */
  exclusively<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value>;
}
