import { json } from '@/lib/server/api/responses';
import { playgroundRoute } from '@/lib/server/ops/gate';
import { backstageOf } from '@/lib/server/studio/backstage';

export const GET = playgroundRoute(async ({ engine }, conversation) => {
  return json(await backstageOf(engine, conversation));
});
