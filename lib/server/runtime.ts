// Types only: what this file imports is bundled again for the pages and for the routes.
import type { Launch } from './launch';
import type { openRuntime } from './open-runtime';

export type Runtime = Awaited<ReturnType<typeof openRuntime>>;

declare global {
  /** Next instantiates a module once each for actions, routes and start-up, so singletons live here. */
  var throughlineRuntime: Promise<Runtime> | undefined;
  /** Left by the command that starts Next. */
  var throughlineLaunch: Launch | undefined;
}

export function getRuntime(): Promise<Runtime> {
  if (!globalThis.throughlineRuntime) throw new Error('A request was handled before start-up.');
  return globalThis.throughlineRuntime;
}
