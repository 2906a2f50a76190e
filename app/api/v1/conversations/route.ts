import { z } from 'zod';
import { readBody } from '@/lib/api/requests';
import { callerId } from '@/lib/server/http/inputs';
import { json, refusal } from '@/lib/server/http/responses';
import { apiRoute } from '@/lib/server/http/route';
import { linkPathOf, referenceOf, TRAVELER_PREFIX } from '@/lib/store/identifiers';

const input = z.object({ workflow: z.string().max(200), traveler: callerId.nullish() });

export const POST = apiRoute(async ({ request, conversations, preparer, settings }) => {
  const body = await readBody(request, input);
  if (!body.ok) return refusal(body);
  const { workflow, traveler } = body.value;
  const started = await conversations.start({
    workflow,
    traveler: traveler ? TRAVELER_PREFIX.host + traveler : undefined,
  });
  if (!started.ok) return refusal(started);
  await preparer?.run(started.value, { change: 'start' });
  const origin = settings.publicUrl ?? `${new URL(request.url).protocol}//${request.headers.get('host')}`;
  return json(
    { id: started.value.id, reference: referenceOf(started.value), url: origin + linkPathOf(started.value) },
    201,
  );
});
