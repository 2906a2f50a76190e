import { paging, readQuery } from '@/lib/api/requests';
import { playgroundRoute } from '@/lib/desk/gate';
import { readTurnTraces } from '@/lib/desk/turn-traces';
import { json, refusal } from '@/lib/server/http/responses';

export const GET = playgroundRoute(async ({ request, engine }, { id }) => {
  const query = readQuery(request, paging);
  return query.ok ? json(await readTurnTraces(engine.conversations, id, query.value.limit)) : refusal(query);
});
