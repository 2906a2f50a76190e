import { hostedModel } from '@/lib/agent/models/hosted';
import { applyEdits } from '@/lib/core/catalogues/edits';
import { createEngine, type EngineOptions } from '@/lib/engine/engine';
import { indexGuide, type WorkflowFolder } from '@/lib/engine/loading/load';
import { Playground } from '@/lib/engine/playground';
import { deliverWith } from '@/lib/server/outlets/deliver';
import { openStaff } from '@/lib/server/sessions/staff';
import type { Conversations } from '@/lib/store/commit/conversations';
import { EditFeed } from '@/lib/store/edit-feed';
import { Alerts } from './alerts';
import { openDatabase } from './database';
import { Adoption } from './definitions/adoption';
import { Definitions } from './definitions/definitions';
import { describeReload } from './definitions/reload-report';
import type { Launch } from './launch';
import { Limits } from './limits';
import { logEffectFailure, logError, logFault, logTurns } from './log';
import { Notifier } from './notifications/notifier';
import { Rates } from './rates';
import type { Settings } from './settings/settings';
import { tokenCounter } from './token-counter';
import { Switchboard } from './voice/switchboard';

const RELOAD_MS = 300;

export function modelsOf({
  model,
  preparation,
  historyTokens,
}: Settings): Pick<EngineOptions, 'model' | 'preparation' | 'historyTokens'> {
  return {
    model: model && hostedModel(model),
    preparation: preparation ? { model: preparation.model && hostedModel(preparation.model) } : 'off',
    historyTokens,
  };
}

/** The composition root. */
export async function openRuntime({ settings, places, isDev, tracer }: Launch) {
  const definitions = await Definitions.load(places);
  const store = await openDatabase(settings, places.home, logError);
  const alerts = new Alerts(store.site.alerts);
  const modelLimits = {
    ...settings.modelLimits,
    spending: store.site.spending,
    onHealth: alerts.onModelHealth,
  };
  const engine = createEngine({
    ...modelsOf(settings),
    modelLimits,
    store,
    tracer,
    workflows: [],
    outlets: {
      webhook: settings.supplier.url !== undefined,
      events: settings.events !== undefined,
      email: settings.mail !== undefined,
      agents: true,
    },
    subscribers: [(event) => countTokens(event), logTurns, alerts.onTurn],
    deliver: deliverWith(settings, (): Conversations => conversations),
    retrySeconds: settings.retrySeconds,
    onFailure: logEffectFailure,
    onFault: alerts.onFault,
    onError: logError,
  });
  const { conversations } = engine;
  const countTokens = tokenCounter(conversations, store.desk);
  const playground = new Playground({
    ...modelsOf(settings),
    modelLimits,
    onFault: logFault,
    onError: logError,
  });
  const adoption = new Adoption(conversations, store.desk, logError);
  const notifier = await Notifier.open(store, conversations, settings, logError);
  const rates = await Rates.open(store, settings);
  const limits = new Limits(rates, settings.limits);
  const switchboard = new Switchboard(engine, store, limits, settings);

  const catalogueEdits = new EditFeed(store.catalogueEdits);
  await catalogueEdits.catchUp();
  let served: WorkflowFolder[] = [];
  const edited = () =>
    served.map((folder) => ({ ...folder, workflow: applyEdits(folder.workflow, catalogueEdits.all) }));
  catalogueEdits.onChange(() => {
    const workflows = edited().map(({ workflow }) => workflow);
    conversations.define(workflows);
    playground.engine.conversations.define(workflows);
    conversations.feed.announceChange();
  });

  const shareGuides = async () => {
    for (const { workflow } of served)
      await playground.indexGuide(workflow.id, await store.guide.passages(workflow.id));
  };
  store.guideEdits.onChange(() => {
    shareGuides().catch(logError);
    conversations.feed.announceChange();
  });

  async function serve(folders: WorkflowFolder[]) {
    served = folders;
    conversations.define(edited().map(({ workflow }) => workflow));
    for (const folder of folders) await indexGuide(store.guide, folder);
    await playground.define(edited());
    await shareGuides();
    adoption.begin(folders);
    conversations.feed.announceChange();
  }
  await serve(definitions.folders);
  definitions.onReload(async (folders) => {
    const told = await describeReload(definitions, store);
    await serve(folders);
    console.log(told);
  });
  const reloads = isDev
    ? setInterval(() => definitions.reloadIfStale().catch(logError), RELOAD_MS)
    : undefined;
  engine.watch();
  void catalogueEdits.watch(logError);
  void notifier.watch();
  void rates.watch(logError);

  return {
    settings,
    isDev,
    definitions,
    catalogueEdits,
    store,
    staff: await openStaff(store, settings),
    conversations,
    concierge: engine.concierge,
    attachments: engine.attachments,
    gate: engine.gate,
    isStuck: engine.isStuck,
    language: engine.language,
    preparer: engine.preparer,
    playground,
    limits,
    switchboard,
    notifier,
    /** `requests` are those still being answered, which need the database. */
    async close(requests?: Promise<unknown>) {
      clearInterval(reloads);
      catalogueEdits.close();
      rates.close();
      await Promise.all([
        engine.close(),
        switchboard.close(),
        adoption.jobs.close(),
        notifier.close(),
        requests,
      ]);
      await store.close();
    },
  };
}
