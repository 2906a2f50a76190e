import { ENDPOINTS } from '@/lib/api/endpoints';
import { listConversations } from '@/lib/api/list-conversations';
import { serve } from '@/lib/api/serve';
import { json, refusal } from '@/lib/server/http/responses';
import { wayInto } from '@/lib/store/conversation';
import { referenceOf, TRAVELER_PREFIX } from '@/lib/store/identifiers';

export const GET = serve(ENDPOINTS.listConversations, async (call) =>
  json(await listConversations(call, call.query)),
);

export const POST = serve(
  ENDPOINTS.startConversation,
  async ({ request, body, conversations, preparer, settings }) => {
    const { workflow, traveler } = body;
    const started = await conversations.start({
      workflow,
      traveler: traveler ? TRAVELER_PREFIX.host + traveler : undefined,
    });
    if (!started.ok) return refusal(started);
    await preparer?.run(started.value, { change: 'start' });
    const origin = settings.publicUrl ?? `${new URL(request.url).protocol}//${request.headers.get('host')}`;
    return json(
      {
        id: started.value.id,
        reference: referenceOf(started.value),
        url: wayInto(started.value, origin),
      },
      201,
    );
  },
);
