import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { Operation } from '@/lib/core/commands';
import type { Json } from '@/lib/core/json';
import { ok, type Result } from '@/lib/core/refusal';
import { publicState } from '@/lib/core/views/public-state';
import type { Conversation, Scope } from '@/lib/runners/conversations';
import type { Runtime } from '@/lib/server/runtime';
import { json, refusal } from './responses';
import type { ConversationCall } from './route';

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

/** Runs one operation from outside the conversation, and then preparation. A refusal changes nothing. */
export async function runOperation(
  { conversations, preparer }: Pick<Runtime, 'conversations' | 'preparer'>,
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

/** The host's operation, answered with the state once any news of it has been told. */
export async function hostOperation(
  call: ConversationCall,
  operation: Operation,
  id?: string,
): Promise<Response> {
  const scope: Scope = { conversationId: call.conversation.id, actor: { kind: 'host' }, channel: 'api' };
  const result = await runOperation(call, scope, operation, id);
  if (!result.ok) return refusal(result);
  const settled = call.concierge.settle(result.value);
  return json(
    publicState(await Promise.race([settled, setTimeout(SETTLE_MS, result.value, { ref: false })])),
  );
}
