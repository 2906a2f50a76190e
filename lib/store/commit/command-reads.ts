import type { Actor } from '@/lib/core/base/provenance';
import type { Command } from '@/lib/core/commands';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Context, Quotable } from '@/lib/core/draft';
import { EDIT_TYPES, ofType } from '@/lib/core/events';
import { findQuote } from '@/lib/core/grounding/find-quote';
import { rootOf } from '@/lib/core/lists/addresses';
import { namespaceOfTraveler, ofKind } from '@/lib/core/memory/memory';
import type { Operation } from '@/lib/core/operations';
import { isAside } from '@/lib/core/speech/speech';
import type { Conversation } from '@/lib/store/conversation';
import type { Store } from '@/lib/store/store';

/** How many of the traveler's latest messages a model may quote. */
const QUOTABLE_MESSAGES = 20;
/** How far back a relayed message is compared with what may have overtaken it. */
const RECENT_EVENTS = 200;

/** What a command needs beyond the snapshot. Most need nothing. */
export async function readsFor(
  { log, memory }: Store,
  { id, traveler, workflow, state }: Conversation,
  actor: Actor,
  command: Command,
  answering?: Quotable,
): Promise<Partial<Context>> {
  const before = state.version + 1;
  if (command.type === 'receive-message' && command.sentAt) {
    const types = ['message-received', 'reply-sent', ...EDIT_TYPES] as const;
    return { recent: await log.read(id, { before, types, limit: RECENT_EVENTS, latest: true }) };
  }
  if (command.type !== 'record') return {};
  const { operations } = command;
  const reverses = operations.some(({ type }) => type === 'undo' || type === 'redo');
  // Messages still in the queue come after the one being answered, and can't be quoted yet.
  const waiting = state.turns
    .slice(1)
    .flatMap((turn) => [turn, ...(turn.joined ?? [])])
    .map(({ messageId }) => messageId);
  const limit = QUOTABLE_MESSAGES + waiting.length;
  const isEnough = answering && operations.every(({ quote = '' }) => findQuote(answering.text, quote));
  const mayShare = workflow.memory && operations.some((operation) => mayChangeTraveler(workflow, operation));
  // Asked together, they are one request to a server.
  const [received, facts, edits, own] = await Promise.all([
    actor.kind === 'model' && !isEnough
      ? log.read(id, { before, types: ['message-received'], limit, latest: true })
      : [],
    mayShare ? memory?.read(namespaceOfTraveler(traveler), { kinds: ['fact'] }) : undefined,
    reverses ? log.read(id, { before, types: EDIT_TYPES }) : undefined,
    mayShare ? log.conversationsOf(traveler) : [],
  ]);
  return {
    remembered: ofKind(facts ?? [], 'fact').filter(
      ({ source, corrected }) => corrected || source.conversationId !== id,
    ),
    messages: isEnough
      ? [answering]
      : ofType(received, 'message-received').filter(
          (each) => !waiting.includes(each.messageId) && !isAside(each),
        ),
    edits,
    hasOthers: mayShare && own.length > 1,
  };
}

function mayChangeTraveler({ fields }: Workflow, operation: Operation): boolean {
  return operation.type !== 'answer' || fields.get(rootOf(operation.field))?.remembered === true;
}
