import { optionsResponse } from '@/lib/api/views';
import { playgroundRoute } from '@/lib/desk/gate';

export const GET = playgroundRoute(({ request, engine }, conversation) =>
  optionsResponse(request, engine.conversations, conversation),
);
