import { EventEmitter } from 'node:events';
import type { Commit, EventLog } from './store';

/** Announced as the version of an erased conversation, so that every listener looks again. */
export const ERASED = Number.MAX_SAFE_INTEGER;

/** `commit` is given if this process made it, and it is all that has happened since the version before. */
type Listener = (version: number, commit?: Commit) => void;

/**
 * Tells listeners a conversation's new version. This process's commits arrive at once.
 * Other processes' commits arrive through `poll`, which is one read however many listen.
 */
export class Feed {
  readonly #watched = new Map<string, { version: number; listeners: Set<Listener> }>();
  readonly #watchingAll = new Set<() => void>();
  readonly #own = new EventEmitter().setMaxListeners(0);
  #position: number | undefined;

  constructor(private readonly log: EventLog) {}

  /** Returns the function that stops watching. */
  watch(conversationId: string, listener: (version: number) => void): () => void {
    return this.watchClosely(conversationId, (version) => listener(version));
  }

  /** The same, for a listener that also needs to know what was committed. */
  watchClosely(conversationId: string, listener: Listener): () => void {
    const entry = this.#watched.get(conversationId) ?? { version: 0, listeners: new Set() };
    this.#watched.set(conversationId, entry);
    entry.listeners.add(listener);
    return () => {
      if (entry.listeners.delete(listener) && entry.listeners.size === 0)
        this.#watched.delete(conversationId);
    };
  }

  /** Hears of this process's commits to a conversation. */
  watchOwn(conversationId: string, listener: (commit: Commit) => void): () => void {
    this.#own.on(`commit:${conversationId}`, listener);
    return () => this.#own.off(`commit:${conversationId}`, listener);
  }

  /** Hears of every commit, some of them twice. */
  watchAll(listener: () => void): () => void {
    this.#watchingAll.add(listener);
    return () => this.#watchingAll.delete(listener);
  }

  /** For a change that belongs to no one conversation. */
  announceChange(): void {
    for (const listener of this.#watchingAll) listener();
  }

  announce(conversationId: string, version: number, commit?: Commit): void {
    this.announceChange();
    if (commit) this.#own.emit(`commit:${conversationId}`, commit);
    const entry = this.#watched.get(conversationId);
    if (!entry || version <= entry.version) return;
    const isNext = commit?.events[0]?.sequence === entry.version + 1;
    entry.version = version;
    for (const listener of [...entry.listeners]) listener(version, isNext ? commit : undefined);
  }

  async poll(): Promise<void> {
    const { position, changed } = await this.log.tail(this.#position);
    this.#position = position;
    for (const { id, version } of changed) this.announce(id, version);
  }
}
