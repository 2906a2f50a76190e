import { confirming } from '@/lib/api/answers';
import { hostWrite } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';

export const POST = serveOn(ENDPOINTS.confirmAnswer, (call, { address }) => {
  const { body, conversation } = call;
  // An edit that lands between this reading and the commit must not be written over.
  const basedOn = Math.min(body.basedOn ?? Infinity, conversation.state.version);
  return hostWrite(call, confirming(conversation, address, basedOn), { id: `confirm:${body.id}`, basedOn });
});
