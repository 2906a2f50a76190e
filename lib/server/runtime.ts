import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openLibsqlStore } from '@/db/libsql-store';
import { Concierge } from '@/lib/agent/concierge';
import { hostedModel } from '@/lib/agent/models/hosted';
import { traceSaver } from '@/lib/agent/trace';
import { Conversations } from '@/lib/runners/conversations';
import { logError, logModelFailures } from './log';
import { readSettings, type Settings } from './settings';
import { indexGuide, loadWorkflows } from './workflows';

const POLL_MS = 250;
const SWEEP_MS = 1000;

export type Runtime = Awaited<ReturnType<typeof openRuntime>>;

declare global {
  /** Next instantiates a module once each for actions, routes and start-up, so singletons live here. */
  var throughlineRuntime: Promise<Runtime> | undefined;
}

export function getRuntime(): Promise<Runtime> {
  globalThis.throughlineRuntime ??= openRuntime(readSettings(process.env), process.cwd());
  return globalThis.throughlineRuntime;
}

/** The composition root. */
async function openRuntime(settings: Settings, root: string) {
  const folders = await loadWorkflows(join(/* turbopackIgnore: true */ root, 'lib/workflows'));
  const migrationsFolder = join(/* turbopackIgnore: true */ root, 'db/migrations');
  const store = await openLibsqlStore({ ...settings.database, migrationsFolder }).catch((cause: Error) => {
    throw new Error(`The database at DATABASE_URL can't be opened: ${cause.message}`, { cause });
  });
  for (const folder of folders) await indexGuide(store.guide, folder);

  const conversations = new Conversations({ store, workflows: folders.map(({ workflow }) => workflow) });
  const concierge = new Concierge({
    conversations,
    hosted: settings.model && hostedModel(settings.model),
    subscribers: [traceSaver(store.traces), logModelFailures],
    onError: logError,
  });

  let isOpen = true;
  async function repeat(ms: number, work: () => Promise<void>) {
    while (isOpen) {
      await work().catch(logError);
      await setTimeout(ms, undefined, { ref: false });
    }
  }
  void repeat(POLL_MS, () => conversations.feed.poll());
  void repeat(SWEEP_MS, () => concierge.sweep());

  return {
    settings,
    folders,
    conversations,
    concierge,
    async close() {
      isOpen = false;
      await concierge.close();
      await store.close();
    },
  };
}
