import { paging, readQuery } from '@/lib/api/requests';
import { json, refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

export const GET = conversationRoute(async ({ request, conversation, conversations }) => {
  const query = readQuery(request, paging);
  if (!query.ok) return refusal(query);
  return json({ traces: await conversations.store.traces.list(conversation.id, query.value.limit) });
});
