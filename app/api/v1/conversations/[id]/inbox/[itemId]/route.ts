import { hostOperation } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';

export const POST = serveOn(ENDPOINTS.answerInboxItem, (call, { itemId }) => {
  const { id, ...answer } = call.body;
  return hostOperation(
    call,
    { type: 'resolve-request', inboxId: itemId, ...answer },
    `answer:${itemId}:${id}`,
  );
});
