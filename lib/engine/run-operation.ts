import type { Preparer } from '@/lib/agent/preparation/preparer';
import type { Result } from '@/lib/core/base/refusal';
import { ok } from '@/lib/core/base/refusal';
import type { Operation } from '@/lib/core/operations';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation, Scope } from '@/lib/store/conversation';
import type { RunOptions } from '@/lib/store/runner-types';

interface Parts {
  conversations: Conversations;
  preparer?: Preparer;
}

/** How long to wait for preparation, which may need a model. */
type WaitFor = (work: Promise<unknown>) => Promise<unknown>;

/** Runs one operation from outside the conversation, and then preparation. A refusal changes nothing. */
export const runOperation = (
  parts: Parts,
  scope: Scope,
  operation: Operation,
  id?: string,
  waitFor?: WaitFor,
) => runOperations(parts, scope, [operation], { id, waitFor });

/** The same for several, which are saved together or not at all. */
export async function runOperations(
  { conversations, preparer }: Parts,
  scope: Scope,
  operations: Operation[],
  { id, basedOn, waitFor = (work) => work }: RunOptions & { waitFor?: WaitFor },
): Promise<Result<Conversation>> {
  const change = id ?? crypto.randomUUID();
  const result = await conversations.commit(
    scope,
    { type: 'record', operations, basedOn, allOrNothing: true },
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
