import { answering, answersInput } from '@/lib/api/answers';
import { hostWrite } from '@/lib/api/commands';
import { readBody } from '@/lib/api/requests';
import { refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

export const POST = conversationRoute(async (call) => {
  const body = await readBody(call.request, answersInput);
  if (!body.ok) return refusal(body);
  const { id, basedOn } = body.value;
  return hostWrite(call, answering(body.value), { id: `answer:${id}`, basedOn });
});
