import { paging, readQuery } from '@/lib/api/requests';
import { staffConversationRoute } from '@/lib/desk/gate';
import { readTurnTraces } from '@/lib/desk/turn-traces';
import { json, refusal } from '@/lib/server/http/responses';

export const GET = staffConversationRoute('operator', async ({ request, conversations }, { id }) => {
  const query = readQuery(request, paging);
  return query.ok ? json(await readTurnTraces(conversations, id, query.value.limit)) : refusal(query);
});
