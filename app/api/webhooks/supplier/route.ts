import { Webhook } from 'standardwebhooks';
import { z } from 'zod';
import { outcomeInput } from '@/lib/api/commands';
import { parseBody, readBytes } from '@/lib/api/requests';
import { runOperation } from '@/lib/engine/run-operation';
import { callerId } from '@/lib/server/http/inputs';
import { failure, json, refusal } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import type { Scope } from '@/lib/store/conversation';

const payload = z.object({
  type: z.literal('action.resolved'),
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

  const body = parseBody(bytes.value, payload);
  if (!body.ok) return refusal(body);
  const { conversationId, itemId, ...answer } = body.value.data;
  const scope: Scope = { conversationId, actor: { kind: 'supplier' }, channel: 'webhook' };
  const id = `webhook:${request.headers.get('webhook-id')}`;
  const result = await runOperation(call, scope, { type: 'resolve-request', inboxId: itemId, ...answer }, id);
  return result.ok ? json({ received: true }) : refusal(result);
});
