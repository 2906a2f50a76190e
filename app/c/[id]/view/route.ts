import { travelerRoute } from '@/lib/server/api/route';
import { viewResponse } from '@/lib/server/api/views';

export const GET = travelerRoute(({ request, conversations }, { conversation, scope }) =>
  viewResponse(request, conversations, conversation, scope.actor),
);
