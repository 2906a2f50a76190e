import { z } from 'zod';
import { hostOperation, outsideValue } from '@/lib/api/commands';
import { readBody } from '@/lib/api/requests';
import { callerId } from '@/lib/server/http/inputs';
import { refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

const input = z.object({
  id: callerId,
  text: z.string(),
  key: callerId.nullish(),
  value: outsideValue.optional(),
  verified: z.boolean().nullish(),
  scope: z.enum(['conversation', 'traveler']).nullish(),
});

export const POST = conversationRoute(async (call) => {
  const body = await readBody(call.request, input);
  if (!body.ok) return refusal(body);
  const { id, text, key, value, verified } = body.value;
  const scope = body.value.scope ?? undefined;
  const status = verified ? 'verified' : 'stated';
  return hostOperation(
    call,
    { type: 'fact', text, key: key ?? undefined, value: value ?? undefined, status, scope },
    `fact:${id}`,
  );
});
