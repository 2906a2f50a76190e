import type { EventOf } from '@/lib/core/events';
import { publicExhibits } from './public-exhibits';
import type { Scene } from './scene';

/** A message as the HTTP API and its webhooks give it. */
export function publicMessage(scene: Scene, event: EventOf<'message-received' | 'reply-sent'>) {
  const { text, files, sequence, at } = event;
  if (event.type === 'message-received')
    return { id: event.messageId, role: 'user', text, files, sequence, at };
  const exhibits = event.exhibits?.length ? publicExhibits(scene, event.exhibits) : undefined;
  return { id: event.replyId, role: 'assistant', text, files, author: event.author, sequence, at, exhibits };
}
