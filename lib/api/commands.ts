import { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import type { Result } from '@/lib/core/base/refusal';
import type { Operation } from '@/lib/core/operations';
import { publicState } from '@/lib/core/views/public-state';
import { runOperation, runOperations } from '@/lib/engine/run-operation';
import { json, refusal } from '@/lib/server/http/responses';
import type { ConversationCall } from '@/lib/server/http/route';
import type { Conversation, Scope } from '@/lib/store/conversation';
import { waitAtMost } from '@/lib/store/wait-at-most';

const VALUE_LIMIT = 4000;
const DEPTH_LIMIT = 8;
/** A hosted model may take longer to tell the news, and the caller need not wait for that. */
const SETTLE_MS = 3000;

const isShallow = (value: unknown, depth = DEPTH_LIMIT): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((inner) => isShallow(inner, depth - 1)));

/** Any JSON from outside, small enough to keep in a snapshot and show to a model. */
export const outsideValue = z
  .custom<Json>(isShallow, { error: `Expected at most ${DEPTH_LIMIT} levels of nesting`, abort: true })
  .refine(
    (value) => (JSON.stringify(value) ?? '').length <= VALUE_LIMIT,
    `Expected at most ${VALUE_LIMIT} characters`,
  );

export const outcomeInput = z.object({
  outcome: z.enum(['success', 'failure']),
  response: outsideValue.optional(),
});

const asHost = ({ conversation }: ConversationCall): Scope => ({
  conversationId: conversation.id,
  actor: { kind: 'host' },
  channel: 'api',
});

/** The host's operation, answered with the state once any news of it has been told. */
export async function hostOperation(
  call: ConversationCall,
  operation: Operation,
  id?: string,
): Promise<Response> {
  const result = await runOperation(call, asHost(call), operation, id);
  return result.ok ? settledState(call, result.value) : refusal(result);
}

/** The same for writes to answers. A refusal names the address that it is for. */
export async function hostWrite(
  call: ConversationCall,
  operations: Result<Operation[]>,
  options: { id: string; basedOn?: number },
): Promise<Response> {
  if (!operations.ok) {
    // A repeat has to succeed, even where the request could no longer be made.
    const isRepeat = await call.store.log.readCommand(call.conversation.id, options.id);
    return isRepeat ? settledState(call, call.conversation) : refusal(operations);
  }
  const result = await runOperations(call, asHost(call), operations.value, options);
  if (result.ok) return settledState(call, result.value);
  const { target, message } = result.refusal;
  return refusal({ refusal: { ...result.refusal, message: target ? `${target}: ${message}` : message } });
}

async function settledState({ concierge }: ConversationCall, conversation: Conversation): Promise<Response> {
  return json(publicState((await waitAtMost(SETTLE_MS, concierge.settle(conversation))) ?? conversation));
}
