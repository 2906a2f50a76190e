import { failure } from '@/lib/server/api/responses';
import { travelerRoute } from '@/lib/server/api/route';
import { currentBrowser } from '@/lib/server/session';
import { versionStream } from '@/lib/server/streams';

export const GET = travelerRoute(async ({ conversations, limits }, { id }) => {
  const opened = limits.stream((await currentBrowser()) ?? '', (onEnd) =>
    versionStream(conversations, id, onEnd),
  );
  return opened.ok ? opened.value : failure(429, opened.refusal.code, opened.refusal.message);
});
