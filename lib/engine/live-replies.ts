import { EventEmitter } from 'node:events';
import { splitNoAnswer } from '@/lib/agent/turn/no-answer';
import { splitNews } from '@/lib/agent/turn/translated-news';
import type { TurnEvent } from '@/lib/agent/turn-events';

const keyOf = (conversationId: string, messageId: string) => `${conversationId}/${messageId}`;

/** The replies that this process is writing. They are a preview: the log has the only reply that counts. */
export class LiveReplies {
  readonly #texts = new Map<string, string>();
  readonly #updates = new EventEmitter().setMaxListeners(0);

  take(event: TurnEvent): void {
    if (event.agent !== 'concierge') return;
    const key = keyOf(event.conversationId, event.messageId);
    if (['loop-started', 'text-dropped', 'turn-finished'].includes(event.type)) this.#texts.delete(key);
    if (event.type === 'text-dropped') this.#updates.emit(key, '');
    if (event.type !== 'text') return;
    this.#texts.set(key, (this.#texts.get(key) ?? '') + event.delta);
    this.#updates.emit(key, this.textOf(event.conversationId, event.messageId));
  }

  textOf(conversationId: string, messageId: string): string {
    return splitNoAnswer(splitNews(this.#texts.get(keyOf(conversationId, messageId)) ?? '').text).text;
  }

  /** Gives the whole text so far, at once and whenever it changes. Returns the function that stops watching. */
  watch(conversationId: string, messageId: string, listener: (text: string) => void): () => void {
    const key = keyOf(conversationId, messageId);
    this.#updates.on(key, listener);
    listener(this.textOf(conversationId, messageId));
    return () => this.#updates.off(key, listener);
  }
}
