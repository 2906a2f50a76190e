import type { EventLog } from './store';

/**
 * Tells listeners that a conversation has changed. This process's commits arrive at once.
 * Other processes' commits arrive through `poll`, which is one read however many listen.
 */
export class Feed {
  readonly #listeners = new Map<string, Set<() => void>>();
  #position: number | undefined;

  constructor(private readonly log: EventLog) {}

  watch(conversationId: string, listener: () => void): () => void {
    const listeners = this.#listeners.get(conversationId) ?? new Set();
    this.#listeners.set(conversationId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(conversationId);
    };
  }

  announce(conversationId: string): void {
    for (const listener of [...(this.#listeners.get(conversationId) ?? [])]) listener();
  }

  async poll(): Promise<void> {
    const { position, conversationIds } = await this.log.tail(this.#position);
    this.#position = position;
    for (const id of conversationIds) this.announce(id);
  }
}
