import { ENDPOINTS } from '@/lib/api/endpoints';
import { serveOn } from '@/lib/api/serve';
import { json } from '@/lib/server/http/responses';

export const GET = serveOn(ENDPOINTS.listTraces, async ({ query, conversation, store }) =>
  json({ traces: await store.traces.list(conversation.id, query.limit) }),
);
