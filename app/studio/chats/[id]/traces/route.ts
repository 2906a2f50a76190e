import { paging, readQuery } from '@/lib/server/api/requests';
import { json, refusal } from '@/lib/server/api/responses';
import { playgroundRoute } from '@/lib/server/ops/gate';
import { readTurnTraces } from '@/lib/server/ops/turn-traces';

export const GET = playgroundRoute(async ({ request, engine }, { id }) => {
  const query = readQuery(request, paging);
  return query.ok ? json(await readTurnTraces(engine.conversations, id, query.value.limit)) : refusal(query);
});
