import { hostOperation, outcomeInput } from '@/lib/api/commands';
import { readBody } from '@/lib/api/requests';
import { callerId } from '@/lib/server/http/inputs';
import { refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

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
