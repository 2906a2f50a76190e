import { underCurrentNames } from '@/lib/core/adoption/renames';
import { changeOfMessage, type Event } from '@/lib/core/events';
import type { Receipt } from '@/lib/core/views/receipt';
import { receiptOf } from '@/lib/core/views/receipt';
import { sceneOf } from '@/lib/core/views/scene';
import { TRANSCRIPT_TYPES } from '@/lib/core/views/transcript';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';

/** What this process commits to a conversation from now on, until `stop`. */
export function overhear({ feed }: Conversations, conversationId: string) {
  const events: Event[] = [];
  const stop = feed.watchOwn(conversationId, (commit) => {
    // What was heard before a rewrite may have words that the log no longer has.
    if (commit.rewrites) events.length = 0;
    events.push(...commit.events);
  });
  return { events, stop };
}

/**
 * What a message changed, as the chat shows it under the message. It is made from the log, whatever the reply says.
 * Nothing is read if `heard` has every event since the message.
 */
export async function readReceipt(
  { store: { log }, now }: Conversations,
  { id, workflow, state }: Conversation,
  messageId: string,
  heard: readonly Event[] = [],
): Promise<Receipt['lines']> {
  const change = changeOfMessage(messageId);
  const known = heard.find((event) => event.type === 'message-received' && event.change === change);
  const received = known ?? (await log.readCommand(id, change))?.[0];
  if (!received) return [];
  const [after, before] = [received.sequence, state.version + 1];
  const between = heard.filter(({ sequence }) => sequence > after && sequence < before);
  const since =
    between.length === state.version - after
      ? between.filter(({ type }) => TRANSCRIPT_TYPES.some((shown) => shown === type))
      : await log.read(id, { after, before, types: TRANSCRIPT_TYPES });
  const caused = underCurrentNames(state, since).filter((event) => event.change === change);
  return receiptOf(sceneOf(workflow, state, now()), caused, new Map(), { kind: 'traveler' })?.lines ?? [];
}
