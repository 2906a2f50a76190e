import { z } from 'zod';
import { linkPathOf, referenceOf } from '@/lib/runners/identifiers';
import { readBody } from '@/lib/server/api/requests';
import { json, refusal } from '@/lib/server/api/responses';
import { apiRoute } from '@/lib/server/api/route';
import { callerId } from '@/lib/server/inputs';

const input = z.object({ workflow: z.string().max(200), traveler: callerId.nullish() });

export const POST = apiRoute(async ({ request, conversations, preparer, settings }) => {
  const body = await readBody(request, input);
  if (!body.ok) return refusal(body);
  const { workflow, traveler } = body.value;
  const started = await conversations.start({
    workflow,
    traveler: traveler ? `host:${traveler}` : undefined,
  });
  if (!started.ok) return refusal(started);
  await preparer?.run(started.value, { change: 'start' });
  const origin = settings.publicUrl ?? `${new URL(request.url).protocol}//${request.headers.get('host')}`;
  return json(
    { id: started.value.id, reference: referenceOf(started.value), url: origin + linkPathOf(started.value) },
    201,
  );
});
