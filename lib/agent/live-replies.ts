import { EventEmitter } from 'node:events';
import type { TurnEvent } from './turn-events';

const keyOf = (conversationId: string, messageId: string) => `${conversationId}/${messageId}`;

/** The replies that this process is writing. They are a preview: the log has the only reply that counts. */
export class LiveReplies {
  readonly #texts = new Map<string, string>();
  readonly #updates = new EventEmitter().setMaxListeners(0);

  take(event: TurnEvent): void {
    if (event.agent !== 'concierge') return;
    const key = keyOf(event.conversationId, event.messageId);
    if (event.type === 'loop-started' || event.type === 'turn-finished') this.#texts.delete(key);
    if (event.type !== 'text') return;
    this.#texts.set(key, (this.#texts.get(key) ?? '') + event.delta);
    this.#updates.emit(key, this.#texts.get(key));
  }

  textOf(conversationId: string, messageId: string): string {
    return this.#texts.get(keyOf(conversationId, messageId)) ?? '';
  }

  /** Gives the whole text so far, at once and whenever it changes. Returns the function that stops watching. */
  watch(conversationId: string, messageId: string, listener: (text: string) => void): () => void {
    const key = keyOf(conversationId, messageId);
    this.#updates.on(key, listener);
    listener(this.textOf(conversationId, messageId));
    return () => this.#updates.off(key, listener);
  }
}
