import { setTimeout } from 'node:timers/promises';
import { isUnavailable } from './store';

const POLL_MS = 1000;

/** Admins' edits of something that a workflow's files define. Rows are only added. */
export interface EditLog<Edit, Change = Edit> {
  /** Oldest first. */
  read(after?: number): Promise<(Edit & { position: number })[]>;
  /** False if what it changes has an edit of that revision already. */
  append(change: Change): Promise<boolean>;
}

/** This process's copy of such a log, so that no turn has to read it. */
export class EditFeed<Edit, Change = Edit> {
  /** Oldest first. */
  all: readonly Edit[] = [];
  #position = 0;
  #isOpen = true;
  readonly #listeners: ((added: readonly Edit[]) => void)[] = [];

  constructor(private readonly log: EditLog<Edit, Change>) {}

  onChange(listener: (added: readonly Edit[]) => void): void {
    this.#listeners.push(listener);
  }

  async catchUp(): Promise<void> {
    // Another call may have read the same rows meanwhile.
    const added = (await this.log.read(this.#position)).filter(({ position }) => position > this.#position);
    const last = added.at(-1);
    if (!last) return;
    this.#position = last.position;
    this.all = [...this.all, ...added];
    for (const listener of this.#listeners) listener(added);
  }

  /** False if someone else's edit of the same thing came first. */
  async save(change: Change): Promise<boolean> {
    const isSaved = await this.log.append(change);
    await this.catchUp();
    return isSaved;
  }

  /** Hears of other processes' edits, until `close`. The engine's own polling reports a database that is down. */
  async watch(onError: (error: unknown) => void): Promise<void> {
    while (this.#isOpen) {
      await setTimeout(POLL_MS, undefined, { ref: false });
      if (!this.#isOpen) return;
      await this.catchUp().catch((error) => this.#isOpen && !isUnavailable(error) && onError(error));
    }
  }

  close(): void {
    this.#isOpen = false;
  }
}
