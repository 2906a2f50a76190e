import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { changeOfMessage, type Event } from '@/lib/core/events';
import { publicMessage } from '@/lib/core/views/public-message';
import { sceneOf } from '@/lib/core/views/scene';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';
import type { EventLog } from '@/lib/store/store';

const messagesIn = (events: readonly Event[]) =>
  events.filter((event) => event.type === 'message-received' || event.type === 'reply-sent');

/** `after` is a message's id or, where no message has that id, a sequence number. */
export async function readMessages(
  { store: { log }, now }: Conversations,
  { id: conversationId, workflow, state }: Conversation,
  { after, limit }: { after?: string; limit: number },
): Promise<Result<object[]>> {
  const from = after === undefined ? 0 : await sequenceOf(log, conversationId, after);
  if (from === undefined) return refused('invalid-request', 'after: No message has that id.');
  const events = await log.read(conversationId, {
    after: from,
    types: ['message-received', 'reply-sent'],
    limit,
  });
  const scene = sceneOf(workflow, state, now());
  return ok(messagesIn(events).map((event) => publicMessage(scene, event)));
}

async function sequenceOf(log: EventLog, conversationId: string, id: string): Promise<number | undefined> {
  // A reply's id is also the id of the command that sent it.
  const caused =
    (await log.readCommand(conversationId, changeOfMessage(id))) ??
    (await log.readCommand(conversationId, id));
  // Not so one that a command sent along the way.
  const message = messagesIn(caused ?? (await log.read(conversationId, { types: ['reply-sent'] }))).find(
    (each) => (each.type === 'reply-sent' ? each.replyId : each.messageId) === id,
  );
  return message?.sequence ?? (/^\d{1,15}$/.test(id) ? Number(id) : undefined);
}
