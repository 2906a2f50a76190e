import { createClient } from '@libsql/client';
import { drizzle } from 'drizzle-orm/libsql';
import { StoreUnavailableError } from '@/lib/store/store';
import { type Database, unwrapped } from './driver';
import { NoAnswerError, sendRequest } from './send-request';

export interface Address {
  url: string;
  authToken?: string;
}

/** One client of a libSQL server. Its calls run side by side, each with a time limit. */
export class ServerLine {
  /** A socket that has stalled never says so, so a line that has failed once should get no new calls. */
  hasFailed = false;
  readonly #db: Database;
  readonly #requests = new Set<AbortController>();
  #calls = 0;

  constructor({ url, authToken }: Address) {
    this.#db = drizzle(createClient({ url, authToken, fetch: (request: Request) => this.#fetch(request) }));
  }

  async call<Value>(work: (db: Database) => PromiseLike<Value>, limitMs: number): Promise<Value> {
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(this.#fail('did not answer in time')), limitMs);
    });
    this.#calls++;
    try {
      return await Promise.race([work(this.#db), tooLate]);
    } catch (thrown) {
      const error = unwrapped(thrown);
      throw isOutage(error) ? this.#fail('can’t be reached', error) : error;
    } finally {
      clearTimeout(timer);
      if (--this.#calls === 0 && this.hasFailed) this.close();
    }
  }

  close(): void {
    this.#db.$client.close();
    // Closing the client leaves its HTTP requests open.
    for (const request of this.#requests) request.abort();
  }

  /** The request may have arrived, and only its answer been lost. */
  #fail(problem: string, cause?: unknown): Error {
    this.hasFailed = true;
    return new StoreUnavailableError(problem, cause, { mayHaveSaved: true });
  }

  #fetch(request: Request): Promise<Response> {
    const controller = new AbortController();
    this.#requests.add(controller);
    return sendRequest(request, controller.signal).finally(() => this.#requests.delete(controller));
  }
}

/** How the client reports a request that got no answer or half of one, a lost socket, and a server in trouble. */
function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code, status } = Object(error);
  return (
    error instanceof NoAnswerError ||
    code === 'HRANA_WEBSOCKET_ERROR' ||
    status === 429 ||
    status >= 500 ||
    isOutage(error.cause)
  );
}
