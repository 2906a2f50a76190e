import { hostOperation, outcomeInput } from '@/lib/server/api/commands';
import { readBody } from '@/lib/server/api/requests';
import { refusal } from '@/lib/server/api/responses';
import { conversationRoute } from '@/lib/server/api/route';
import { callerId } from '@/lib/server/inputs';

export const POST = conversationRoute<'itemId'>(async (call, { itemId }) => {
  const body = await readBody(call.request, outcomeInput.extend({ id: callerId }));
  if (!body.ok) return refusal(body);
  const { id, ...answer } = body.value;
  return hostOperation(
    call,
    { type: 'resolve-request', inboxId: itemId, ...answer },
    `answer:${itemId}:${id}`,
  );
});
