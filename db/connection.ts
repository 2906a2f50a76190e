import { type Database, type Driver, hasCode, type RunOptions } from './driver';
import { fileDriver } from './file-driver';
import { type ServerOptions, serverDriver } from './server-driver';
import type { Statement } from './statement';

/** Undefined for a server's address. */
export const pathOf = (url: string) =>
  url.startsWith('file:') ? decodeURIComponent(url.replace(/^file:(\/\/)?|\?.*/g, '')) : undefined;

/** The way to a database, whether it is a file or a libSQL server. */
export class Connection {
  readonly writes: Driver['writes'];
  readonly disk: Driver['disk'];
  readonly #driver: Driver;

  constructor(options: ServerOptions) {
    const path = pathOf(options.url);
    this.#driver = path ? fileDriver(options.url, path) : serverDriver(options);
    this.writes = this.#driver.writes;
    this.disk = this.#driver.disk;
  }

  /** For a query whose one cell is JSON. */
  async json<Value>(query: Statement): Promise<Value | undefined> {
    const text = await this.#driver.text(query);
    return text === undefined ? undefined : JSON.parse(text);
  }

  /**
   * For a query whose one column is JSON, and is named `json`. As one text, the rows cross from SQLite much faster
   * than singly. A libSQL server refuses ORDER BY inside an aggregate, and SQLite keeps the subquery's.
   */
  async list<Value>({ sql, params }: Statement): Promise<Value[]> {
    const whole = `select '[' || group_concat(json) || ']' from (${sql})`;
    return (await this.json<Value[]>({ sql: whole, params })) ?? [];
  }

  async exists({ sql, params }: Statement): Promise<boolean> {
    return (await this.json({ sql: `select exists (${sql})`, params })) === 1;
  }

  /** `work` runs again after a busy database, so it should be one statement or one batch. */
  run<Value>(work: (db: Database) => PromiseLike<Value>, options: RunOptions = {}): Promise<Value> {
    return this.#driver.run(work, options);
  }

  async warnings(): Promise<string[]> {
    return this.#driver.warnings?.() ?? [];
  }

  close(): Promise<void> {
    return this.#driver.close();
  }
}

/** The row is there already, or its conversation has been erased. Either way there is nothing to do. */
export function ignoreConstraint(error: unknown): void {
  if (!hasCode(error, 'CONSTRAINT')) throw error;
}

/** Every compare-and-swap here is a constraint. */
export const orConflict = async (write: Promise<boolean>) => ((await write) ? 'committed' : 'conflict');
