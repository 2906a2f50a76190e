import { NOT_FOUND } from '@/lib/runners/conversations';
import { json, refusal } from '@/lib/server/api/responses';
import { travelerRoute } from '@/lib/server/api/route';
import { sharingOf } from '@/lib/server/links';

export const GET = travelerRoute(async (call, { browser, scope }) => {
  const sharing = await sharingOf(call, browser, scope, call.settings.publicUrl);
  return sharing ? json(sharing) : refusal(NOT_FOUND);
});
