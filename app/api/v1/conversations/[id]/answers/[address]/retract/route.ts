import { writeInput } from '@/lib/api/answers';
import { hostWrite } from '@/lib/api/commands';
import { readBody } from '@/lib/api/requests';
import { ok } from '@/lib/core/base/refusal';
import { refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

export const POST = conversationRoute<'address'>(async (call, { address }) => {
  const body = await readBody(call.request, writeInput);
  if (!body.ok) return refusal(body);
  const { id, basedOn } = body.value;
  return hostWrite(call, ok([{ type: 'retract', field: address }]), { id: `retract:${id}`, basedOn });
});
