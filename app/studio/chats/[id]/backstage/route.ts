import { playgroundRoute } from '@/lib/desk/gate';
import { json } from '@/lib/server/http/responses';
import { backstageOf } from '@/lib/studio/backstage';

export const GET = playgroundRoute(async ({ engine }, conversation) => {
  return json(await backstageOf(engine, conversation));
});
