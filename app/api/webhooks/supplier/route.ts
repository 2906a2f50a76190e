import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { outcomeInput } from '@/lib/api/commands';
import { parseJson, readBytes } from '@/lib/api/requests';
import { strayProperties, withWarnings } from '@/lib/api/warnings';
import { runOperation } from '@/lib/engine/run-operation';
import { callerId, parseInput } from '@/lib/server/http/inputs';
import { failure, json, refusal } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import type { Scope } from '@/lib/store/conversation';

const payload = z.object({
  type: z.literal('action.resolved'),
  timestamp: z.unknown().optional(),
  data: outcomeInput.extend({ conversationId: callerId, itemId: callerId }),
});

/** A supplier's answer. It learns nothing of the conversation in return. */
export const POST = route(async (call) => {
  const { request, settings } = call;
  const { secret } = settings.supplier;
  if (!secret)
    return failure(404, 'webhooks-off', 'Webhooks are off. Set THROUGHLINE_WEBHOOK_SECRET to turn them on.');
  const bytes = await readBytes(request);
  if (!bytes.ok) return refusal(bytes);
  try {
    new Webhook(secret).verify(bytes.value, Object.fromEntries(request.headers), { jsonParse: false });
  } catch (error) {
    return failure(
      401,
      'unauthorized',
      `${error instanceof Error ? error.message : 'The signature is not valid'}.`,
    );
  }

  const sent = parseJson(bytes.value);
  if (!sent.ok) return refusal(sent);
  const warnings = strayProperties(sent.value, payload);
  const body = parseInput(payload, sent.value);
  if (!body.ok) return withWarnings(refusal(body), warnings);
  const { conversationId, itemId, ...answer } = body.value.data;
  const scope: Scope = { conversationId, actor: { kind: 'supplier' }, channel: 'webhook' };
  const id = `webhook:${request.headers.get('webhook-id')}`;
  const result = await runOperation(call, scope, { type: 'resolve-request', inboxId: itemId, ...answer }, id);
  return withWarnings(result.ok ? json({ received: true }) : refusal(result), warnings);
});
