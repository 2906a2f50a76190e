import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';
import { withoutSealedValue } from '@/lib/core/sensitive/seals';
import { json } from '@/lib/server/http/responses';

export const GET = serveOn(ENDPOINTS.listEvents, async ({ query, conversation, store }) =>
  json({ events: (await store.log.read(conversation.id, query)).map(withoutSealedValue) }),
);
