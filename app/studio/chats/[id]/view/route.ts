import { viewResponse } from '@/lib/server/api/views';
import { playgroundRoute } from '@/lib/server/ops/gate';

export const GET = playgroundRoute(({ request, engine }, conversation) =>
  viewResponse(request, engine.conversations, conversation),
);
