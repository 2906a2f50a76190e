import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { doAgentWork, isAgentWork } from '@/lib/agent/background';
import { Concierge } from '@/lib/agent/concierge';
import { hostedModel } from '@/lib/agent/models/hosted';
import { Preparer } from '@/lib/agent/preparation/preparer';
import { traceSaver } from '@/lib/agent/trace';
import { Conversations } from '@/lib/runners/conversations';
import { openDatabase } from './database';
import { deliverWith } from './effects/deliver';
import { OutboxWorker } from './effects/outbox-worker';
import { logEffectFailure, logError, logModelFailures } from './log';
import { openStaff } from './ops/staff';
import { tokenCounter } from './ops/token-counter';
import { readSettings, type Settings } from './settings/settings';
import { Switchboard } from './voice/switchboard';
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
  const store = await openDatabase(settings, root);
  for (const folder of folders) await indexGuide(store.guide, folder);

  const conversations = new Conversations({
    store,
    workflows: folders.map(({ workflow }) => workflow),
    outlets: {
      webhook: settings.supplier.url !== undefined,
      email: settings.mail !== undefined,
      agents: true,
    },
  });
  const agentOn = (model: Settings['model']) => ({
    conversations,
    hosted: model && hostedModel(model),
    subscribers: [traceSaver(store.traces), tokenCounter(conversations, store.desk), logModelFailures],
    onError: logError,
  });
  const preparer = settings.preparation && new Preparer(agentOn(settings.preparation.model));
  const crew = { ...agentOn(settings.model), preparer };
  const concierge = new Concierge({ ...crew, historyTokens: settings.historyTokens });
  const switchboard = new Switchboard({ ...crew, historyTokens: settings.historyTokens }, settings);
  const send = deliverWith(settings);
  const outbox = new OutboxWorker({
    conversations,
    deliver: (delivery) => (isAgentWork(delivery.effect.work) ? doAgentWork(crew, delivery) : send(delivery)),
    retrySeconds: settings.retrySeconds,
    onFailure: logEffectFailure,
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
  void repeat(SWEEP_MS, async () => {
    for await (const conversation of conversations.due()) {
      outbox.pickUp(conversation);
      await concierge.pickUp(conversation);
    }
  });

  return {
    settings,
    folders,
    store,
    staff: await openStaff(store.staff, settings),
    conversations,
    concierge,
    preparer,
    switchboard,
    async close() {
      isOpen = false;
      await Promise.all([concierge.close(), switchboard.close(), outbox.jobs.close()]);
      await store.close();
    },
  };
}
