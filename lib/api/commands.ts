import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { Json } from '@/lib/core/base/json';
import type { Operation } from '@/lib/core/operations';
import { publicState } from '@/lib/core/views/public-state';
import { runOperation } from '@/lib/engine/run-operation';
import { json, refusal } from '@/lib/server/http/responses';
import type { ConversationCall } from '@/lib/server/http/route';
import type { Scope } from '@/lib/store/conversation';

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
