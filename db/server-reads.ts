import type { Statement } from './statement';

type Text = string | undefined;

/** The server limits the size of an answer. */
const MOST_SHARING = 50;

interface Asked {
  query: Statement;
  answer(text: Text | Promise<Text>): void;
}

/**
 * Sends the reads that are asked in one tick as one request. If that fails or is slow, each is asked again by
 * itself, so that none is lost or held up for another's sake.
 */
export class ServerReads {
  #asked: Asked[] = [];

  constructor(
    private readonly request: (queries: Statement[]) => Promise<Text[]>,
    private readonly patienceMs: number,
  ) {}

  text(query: Statement): Promise<Text> {
    return new Promise((answer) => {
      if (this.#asked.push({ query, answer }) === 1) setImmediate(() => this.flush());
    });
  }

  flush(): void {
    while (this.#asked.length > 0) void this.#send(this.#asked.splice(0, MOST_SHARING));
  }

  async #send(asked: Asked[]): Promise<void> {
    const texts = asked.length > 1 ? await this.#together(asked.map(({ query }) => query)) : undefined;
    for (const [index, { query, answer }] of asked.entries())
      answer(texts ? texts[index] : this.request([query]).then(([text]) => text));
  }

  #together(queries: Statement[]): Promise<Text[] | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, this.patienceMs, undefined);
      this.request(queries)
        .then(resolve, () => resolve(undefined))
        .finally(() => clearTimeout(timer));
    });
  }
}
