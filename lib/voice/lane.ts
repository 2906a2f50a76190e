/** Runs jobs one at a time, in order. A job that fails is reported, and holds up no other. */
export class Lane {
  #last: Promise<void> = Promise.resolve();

  constructor(private readonly onError: (error: unknown) => void) {}

  /** Resolves when the job is over, however it ended. */
  add(job: () => unknown): Promise<void> {
    this.#last = this.#last.then(job).then(() => {}, this.onError);
    return this.#last;
  }

  async idle(): Promise<void> {
    for (let last: Promise<void> | undefined; last !== this.#last; ) {
      last = this.#last;
      await last;
    }
  }
}
