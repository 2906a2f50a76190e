import { confirming, writeInput } from '@/lib/api/answers';
import { hostWrite } from '@/lib/api/commands';
import { readBody } from '@/lib/api/requests';
import { refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

export const POST = conversationRoute<'address'>(async (call, { address }) => {
  const body = await readBody(call.request, writeInput);
  if (!body.ok) return refusal(body);
  // An edit that lands between this reading and the commit must not be written over.
  const basedOn = Math.min(body.value.basedOn ?? Infinity, call.conversation.state.version);
  return hostWrite(call, confirming(call.conversation, address, basedOn), {
    id: `confirm:${body.value.id}`,
    basedOn,
  });
});
