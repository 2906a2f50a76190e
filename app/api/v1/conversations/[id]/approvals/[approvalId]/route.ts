import { z } from 'zod';
import { hostOperation } from '@/lib/server/api/commands';
import { readBody } from '@/lib/server/api/requests';
import { refusal } from '@/lib/server/api/responses';
import { conversationRoute } from '@/lib/server/api/route';

export const POST = conversationRoute<'approvalId'>(async (call, { approvalId }) => {
  const body = await readBody(call.request, z.object({ granted: z.boolean() }));
  return body.ok
    ? hostOperation(call, { type: 'decide-approval', approvalId, ...body.value })
    : refusal(body);
});
