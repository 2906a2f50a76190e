import { failure, json } from '@/lib/server/http/responses';
import { route } from '@/lib/server/http/route';
import type { Runtime } from '@/lib/server/runtime';
import { launcherOf } from '@/lib/traveler/widget';

/** The launcher's look. Any page may read the answer, so that one which is refused can say why. */
export const GET = route(async (call) => {
  const response = answer(call, call.request);
  response.headers.set('access-control-allow-origin', '*');
  return response;
});

function answer(runtime: Runtime, { url, headers }: Request): Response {
  const origin = headers.get('origin') ?? 'This page’s origin';
  if (!runtime.settings.widget.origins.includes(origin))
    return failure(403, 'origin', `${origin} is not listed in THROUGHLINE_EMBED_ORIGINS.`);
  const wanted = new URL(url).searchParams.get('workflow');
  const workflow = [...runtime.conversations.workflows.values()].find(({ id }) => !wanted || id === wanted);
  return workflow
    ? json(launcherOf(runtime, workflow))
    : failure(404, 'workflow', `There is no workflow "${wanted}".`);
}
