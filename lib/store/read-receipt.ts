import { underCurrentNames } from '@/lib/core/adoption/renames';
import { changeOfMessage, type Event, ofType } from '@/lib/core/events';
import type { Receipt } from '@/lib/core/views/receipt';
import { receiptOf } from '@/lib/core/views/receipt';
import { sceneOf } from '@/lib/core/views/scene';
import { TRANSCRIPT_TYPES } from '@/lib/core/views/transcript';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';

const TYPES = [...TRANSCRIPT_TYPES, 'turn-claimed'] as const;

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
      ? between.filter(({ type }) => TYPES.some((wanted) => wanted === type))
      : await log.read(id, { after, before, types: TYPES });
  const events = underCurrentNames(state, since);
  const isOfBurst = received.type === 'message-received' && received.mayJoin;
  const caused = isOfBurst
    ? shareOfBurst(events, messageId)
    : events.filter((event) => event.change === change);
  return receiptOf(sceneOf(workflow, state, now()), caused, new Map(), { kind: 'traveler' })?.lines ?? [];
}

/** A message that is joined has its answer at once. What is saved from it later is told by the turn that saves it. */
function shareOfBurst(events: readonly Event[], messageId: string): Event[] {
  const isOwn = (event: { messageId: string }) => event.messageId === messageId;
  const start = ofType(events, 'turn-claimed').find(isOwn)?.sequence ?? Number.POSITIVE_INFINITY;
  const end = ofType(events, 'turn-ended').find(isOwn);
  return events.filter(({ change, actor, sequence }) => {
    const isAfterwards = end !== undefined && sequence > end.sequence;
    return change === changeOfMessage(messageId)
      ? !(isAfterwards && end.outcome === 'joined')
      : actor.kind === 'model' && sequence > start && !isAfterwards;
  });
}
