import { failure } from '@/lib/server/http/responses';
import { travelerRoute } from '@/lib/server/http/route';
import { versionStream } from '@/lib/server/http/streams';
import { accessWatch } from '@/lib/server/sessions/grants';

export const GET = travelerRoute((call, { browser, scope }) => {
  const opened = call.limits.stream(browser, (onEnd) =>
    versionStream(call.conversations, scope.conversationId, onEnd, accessWatch(call, browser, scope)),
  );
  return opened.ok ? opened.value : failure(429, opened.refusal.code, opened.refusal.message);
});
