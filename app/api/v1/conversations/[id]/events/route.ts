import { paging, readQuery, wholeNumber } from '@/lib/api/requests';
import { json, refusal } from '@/lib/server/http/responses';
import { conversationRoute } from '@/lib/server/http/route';

export const GET = conversationRoute(async ({ request, conversation, conversations }) => {
  const query = readQuery(request, paging.extend({ after: wholeNumber.optional() }));
  if (!query.ok) return refusal(query);
  return json({ events: await conversations.store.log.read(conversation.id, query.value) });
});
