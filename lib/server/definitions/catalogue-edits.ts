import { setTimeout } from 'node:timers/promises';
import type { CatalogueEditLog } from '@/db/catalogue-edits';
import type { OptionEdit } from '@/lib/core/catalogues/edits';
import { isUnavailable } from '@/lib/store/store';

const POLL_MS = 1000;

/** This process's copy of admins' edits, so that no turn has to read them. */
export class CatalogueEditFeed {
  /** Oldest first. */
  all: readonly OptionEdit[] = [];
  #position = 0;
  #isOpen = true;
  readonly #listeners: (() => void)[] = [];

  constructor(private readonly log: CatalogueEditLog) {}

  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  async catchUp(): Promise<void> {
    // Another call may have read the same rows meanwhile.
    const added = (await this.log.read(this.#position)).filter(({ position }) => position > this.#position);
    const last = added.at(-1);
    if (!last) return;
    this.#position = last.position;
    this.all = [...this.all, ...added];
    for (const listener of this.#listeners) listener();
  }

  /** False if someone else's edit of that option came first. */
  async save(edit: OptionEdit): Promise<boolean> {
    const isSaved = await this.log.append(edit);
    await this.catchUp();
    return isSaved;
  }

  /** Hears of other processes' edits, until `close`. The engine's own polling reports a database that is down. */
  async watch(onError: (error: unknown) => void): Promise<void> {
    while (this.#isOpen) {
      await this.catchUp().catch((error) => this.#isOpen && !isUnavailable(error) && onError(error));
      await setTimeout(POLL_MS, undefined, { ref: false });
    }
  }

  close(): void {
    this.#isOpen = false;
  }
}
