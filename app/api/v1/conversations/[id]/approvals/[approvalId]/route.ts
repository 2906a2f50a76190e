import { z } from 'zod';
import { hostOperation } from '@/lib/api/commands';
import { readBody } from '@/lib/api/requests';
import { refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

export const POST = conversationRoute<'approvalId'>(async (call, { approvalId }) => {
  const body = await readBody(call.request, z.object({ granted: z.boolean() }));
  return body.ok
    ? hostOperation(call, { type: 'decide-approval', approvalId, ...body.value })
    : refusal(body);
});
