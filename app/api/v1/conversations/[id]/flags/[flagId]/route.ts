import { z } from 'zod';
import { hostOperation } from '@/lib/api/commands';
import { readBody } from '@/lib/api/requests';
import { refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

const input = z.object({ resolution: z.enum(['keep', 'accept', 'cancel']), reason: z.string().max(1000) });

export const POST = conversationRoute<'flagId'>(async (call, { flagId }) => {
  const body = await readBody(call.request, input);
  return body.ok ? hostOperation(call, { type: 'resolve-flag', flagId, ...body.value }) : refusal(body);
});
