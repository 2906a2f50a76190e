import { optionsResponse } from '@/lib/api/views';
import { travelerRoute } from '@/lib/server/http/route';

export const GET = travelerRoute(({ request, conversations }, { conversation, scope }) =>
  optionsResponse(request, conversations, conversation, scope.actor),
);
