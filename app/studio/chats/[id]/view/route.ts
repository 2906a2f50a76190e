import { viewResponse } from '@/lib/api/views';
import { playgroundRoute } from '@/lib/desk/gate';

export const GET = playgroundRoute(({ request, engine }, conversation) =>
  viewResponse(request, engine.conversations, conversation),
);
