import { type Column, fillPlaceholders, type Placeholder, type Query, sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/libsql';

/** What a driver runs. */
export interface Statement {
  sql: string;
  params: (string | number | null)[];
}

interface Built {
  toSQL(): Query;
}

/** A placeholder for each value. One that is undefined has none, so that its clause can be left out. */
type Slots<Values> = { [Name in keyof Values]: Placeholder | Extract<Values[Name], undefined> };

/** Drizzle's builders with no database behind them, as its own driver would prepare a statement anew at every call. */
export const build = drizzle.mock();

/** For a statement that is seldom run. */
export function statementOf(query: Built): Statement {
  // The schema's columns hold only text and integers.
  return query.toSQL() as Statement;
}

/** For a statement of every turn. It is built once for each set of values that are given, and after that only filled in. */
export function prepared<Values extends Record<string, unknown>>(write: (slots: Slots<Values>) => Built) {
  const queries = new Map<string, Query>();
  return (values: Values): Statement => {
    const given = Object.keys(values).filter((name) => values[name] !== undefined);
    const key = given.join();
    let query = queries.get(key);
    if (!query) {
      const slots = Object.fromEntries(given.map((name) => [name, sql.placeholder(name)]));
      // `fromEntries` loses the names.
      query = write(slots as Slots<Values>).toSQL();
      queries.set(key, query);
    }
    // The schema's columns hold only text and integers.
    return { sql: query.sql, params: fillPlaceholders(query.params, values) } as Statement;
  };
}

/** Drizzle's `set` binds placeholders as its `values` does, but its types don't say so. */
export const assigned = <Values>(slots: Slots<Values>) => slots as Values;

/** In an upsert, the value that was to be inserted. */
export const excluded = (column: Column) => sql`excluded.${sql.identifier(column.name)}`;

/** The list is bound as one value, so that the statement is the same for any length. */
export const isOneOf = (column: Column, list: Placeholder) =>
  sql`${column} in (select value from json_each(${sql.param(list, { mapToDriverValue: JSON.stringify })}))`;

const ROWS_A_STATEMENT = 200;

/** Rows to insert, in groups: each statement of a batch has a cost of its own, and SQLite limits one's parameters. */
export const inStatements = <Row>(rows: readonly Row[]): Row[][] =>
  rows.flatMap((_, index) =>
    index % ROWS_A_STATEMENT === 0 ? [rows.slice(index, index + ROWS_A_STATEMENT)] : [],
  );
