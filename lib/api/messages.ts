import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { changeOfMessage, type Event } from '@/lib/core/events';
import type { EventLog } from '@/lib/store/store';

function toMessage(event: Event) {
  const { sequence, at } = event;
  if (event.type === 'message-received')
    return { id: event.messageId, role: 'user', text: event.text, sequence, at };
  return event.type === 'reply-sent'
    ? { id: event.replyId, role: 'assistant', text: event.text, author: event.author, sequence, at }
    : [];
}

/** `after` is a message's id or, where no message has that id, a sequence number. */
export async function readMessages(
  log: EventLog,
  conversationId: string,
  { after, limit }: { after?: string; limit: number },
): Promise<Result<object[]>> {
  const from = after === undefined ? 0 : await sequenceOf(log, conversationId, after);
  if (from === undefined) return refused('invalid-request', 'after: No message has that id.');
  const events = await log.read(conversationId, {
    after: from,
    types: ['message-received', 'reply-sent'],
    limit,
  });
  return ok(events.flatMap(toMessage));
}

async function sequenceOf(log: EventLog, conversationId: string, id: string): Promise<number | undefined> {
  // A reply's id is also the id of the command that sent it.
  const caused =
    (await log.readCommand(conversationId, changeOfMessage(id))) ??
    (await log.readCommand(conversationId, id));
  // Not so one that a command sent along the way.
  const message = (caused ?? (await log.read(conversationId, { types: ['reply-sent'] })))
    .flatMap(toMessage)
    .find((each) => each.id === id);
  return message?.sequence ?? (/^\d{1,15}$/.test(id) ? Number(id) : undefined);
}
