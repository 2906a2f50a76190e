import { travelerRoute } from '@/lib/server/api/route';
import { storyResponse } from '@/lib/server/api/views';

export const GET = travelerRoute(({ request, conversations }, { conversation, scope }) =>
  storyResponse(request, conversations, conversation, scope.actor),
);
