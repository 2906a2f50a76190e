import { storyResponse } from '@/lib/api/views';
import { travelerRoute } from '@/lib/server/http/route';

export const GET = travelerRoute(({ request, conversations }, { conversation, scope }) =>
  storyResponse(request, conversations, conversation, scope.actor),
);
