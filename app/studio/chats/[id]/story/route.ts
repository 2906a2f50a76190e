import { storyResponse } from '@/lib/api/views';
import { playgroundRoute } from '@/lib/desk/gate';

export const GET = playgroundRoute(({ request, engine }, conversation) =>
  storyResponse(request, engine.conversations, conversation),
);
