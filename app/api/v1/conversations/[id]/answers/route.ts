import { answering } from '@/lib/api/answers';
import { hostWrite } from '@/lib/api/commands';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';

export const POST = serveOn(ENDPOINTS.setAnswers, (call) => {
  const { id, basedOn } = call.body;
  return hostWrite(call, answering(call.body), { id: `answer:${id}`, basedOn });
});
