import { z } from 'zod';
import { readBody } from '@/lib/api/requests';
import { failure, json, refusal } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import { admitToWidget } from '@/lib/traveler/widget';

const input = z.object({
  key: z.string(),
  token: z.string().optional(),
  conversation: z.string().optional(),
});

export const POST = route(async (call, { params }: RouteContext<'/embed/[workflow]/arrive'>) => {
  const workflow = call.conversations.workflows.get((await params).workflow);
  if (!workflow) return failure(404, 'not-found', 'There is no such workflow.');
  const body = await readBody(call.request, input);
  if (!body.ok) return refusal(body);
  const answer = await admitToWidget(call, workflow, body.value);
  return json(answer, 'pass' in answer ? 200 : 401);
});
