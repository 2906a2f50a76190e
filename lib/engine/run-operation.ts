import type { Preparer } from '@/lib/agent/preparation/preparer';
import type { Result } from '@/lib/core/base/refusal';
import { ok } from '@/lib/core/base/refusal';
import type { Operation } from '@/lib/core/operations';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation, Scope } from '@/lib/store/conversation';

/** Runs one operation from outside the conversation, and then preparation. A refusal changes nothing. */
export async function runOperation(
  { conversations, preparer }: { conversations: Conversations; preparer?: Preparer },
  scope: Scope,
  operation: Operation,
  id?: string,
  /** How long to wait for preparation, which may need a model. */
  waitFor = (work: Promise<unknown>) => work,
): Promise<Result<Conversation>> {
  const change = id ?? crypto.randomUUID();
  const result = await conversations.commit(
    scope,
    { type: 'record', operations: [operation], allOrNothing: true },
    { id, change },
  );
  if (!result.ok) return result;
  let { conversation } = result.value;
  const prepared = preparer?.run(conversation, { change }).then((after) => {
    conversation = after.conversation;
  });
  if (prepared) await waitFor(prepared);
  return ok(conversation);
}
