import type { UIMessageChunk } from 'ai';
import { changeOfMessage, ofType } from '@/lib/core/events';
import { replyStream } from '@/lib/server/http/streams';
import type { Runtime } from '@/lib/server/runtime';
import { accessWatch } from '@/lib/server/sessions/grants';
import type { Scope } from '@/lib/store/conversation';
import { secretsFrom } from '@/lib/store/guests';

type Parts = Pick<Runtime, 'store' | 'conversations' | 'concierge'>;

/** Returns what opens a browser's stream of one reply. It ends with the browser's access. */
export async function replyStreamFor(
  parts: Parts,
  browser: string,
  scope: Scope,
  messageId: string,
): Promise<(onEnd?: () => void) => ReadableStream<UIMessageChunk>> {
  const limits = {
    watchAccess: accessWatch(parts, browser, scope),
    mask: await maskFor(parts, scope, messageId),
  };
  return (onEnd) => replyStream(parts.concierge, scope.conversationId, messageId, onEnd, limits);
}

/** A guest gets no preview of a reply to anyone else, as what it draws on is known only once it is saved. */
async function maskFor({ store, conversations }: Parts, { conversationId, actor }: Scope, messageId: string) {
  if (!actor.isGuest) return undefined;
  const caused = (await store.log.readCommand(conversationId, changeOfMessage(messageId))) ?? [];
  const isGuests = ofType(caused, 'message-received')[0]?.actor.isGuest;
  const conversation = isGuests && (await conversations.load(conversationId));
  const secrets = conversation && (await secretsFrom(actor, conversations, conversation));
  return secrets?.mask ?? (() => '');
}
