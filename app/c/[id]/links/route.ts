import { json, refusal } from '@/lib/server/http/responses';
import { travelerRoute } from '@/lib/server/http/route';
import { NOT_FOUND } from '@/lib/store/conversation';
import { sharingOf } from '@/lib/traveler/links';

export const GET = travelerRoute(async (call, { browser, scope }) => {
  const sharing = await sharingOf(call, browser, scope, call.settings.publicUrl);
  return sharing ? json(sharing) : refusal(NOT_FOUND);
});
