import { failure } from '@/lib/server/api/responses';
import { travelerRoute } from '@/lib/server/api/route';
import { accessWatch } from '@/lib/server/grants';
import { versionStream } from '@/lib/server/streams';

export const GET = travelerRoute((call, { browser, scope }) => {
  const opened = call.limits.stream(browser, (onEnd) =>
    versionStream(call.conversations, scope.conversationId, onEnd, accessWatch(call, browser, scope)),
  );
  return opened.ok ? opened.value : failure(429, opened.refusal.code, opened.refusal.message);
});
