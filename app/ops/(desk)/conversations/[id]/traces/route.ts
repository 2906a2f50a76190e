import { paging, readQuery } from '@/lib/server/api/requests';
import { json, refusal } from '@/lib/server/api/responses';
import { staffConversationRoute } from '@/lib/server/ops/gate';
import { readTurnTraces } from '@/lib/server/ops/turn-traces';

export const GET = staffConversationRoute('operator', async ({ request, conversations }, { id }) => {
  const query = readQuery(request, paging);
  return query.ok ? json(await readTurnTraces(conversations, id, query.value.limit)) : refusal(query);
});
