import { viewResponse } from '@/lib/api/views';
import { travelerRoute } from '@/lib/server/http/route';

export const GET = travelerRoute(({ request, conversations }, { conversation, scope }) =>
  viewResponse(request, conversations, conversation, scope.actor),
);
