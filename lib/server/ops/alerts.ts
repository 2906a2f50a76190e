import type { Site } from '@/db/site';
import type { HealthListener } from '@/lib/agent/models/health';
import type { FaultKind } from '@/lib/agent/models/provider-fault';
import { addSeconds } from '@/lib/core/calendar';
import type { FaultReport } from '@/lib/runners/workflow-calls';
import { logAlert, logError, logFault } from '@/lib/server/log';
import type { Runtime } from '@/lib/server/runtime';
import { ageOf } from './faces';

const BUILTIN_ANSWERS = 'The built-in model is answering meanwhile.';
const NO_ANSWERS = 'Travelers’ messages get no answer until that is mended.';

/** A provider's own words may quote a traveler, so they stay in the trace. */
const MODEL_FAULTS: Record<FaultKind, (model: string) => string> = {
  outage: (model) => `The model ${model} is down, and is tried again now and then. ${BUILTIN_ANSWERS}`,
  credit: (model) =>
    `The account for ${model} is out of credit or quota. Top it up with the provider. ${BUILTIN_ANSWERS}`,
  key: (model) => `The provider of ${model} refuses the API key, which may have expired. ${NO_ANSWERS}`,
  model: (model) =>
    `The provider has no model ${model} for this key. Check the model’s name and the base URL. ${NO_ANSWERS}`,
  request: (model) =>
    `The provider of ${model} refused the last request as invalid, and the built-in model answered it. The turn’s trace has the reason.`,
};

/** It may fail for some travelers only, so a start that succeeds doesn't clear it. */
const START_ALERT_SECONDS = 3600;

const ofStart = (workflow: string) => `start:${workflow}`;
const ofModel = (modelId: string) => `model:${modelId}`;

/** Tells the owner, on the desk and in the log, of what is wrong beyond any one conversation. */
export class Alerts {
  /** By subject, so that the log has a line for each change, and not for each turn. */
  readonly #logged = new Map<string, string>();

  constructor(private readonly stored: Site['alerts']) {}

  readonly onModelHealth: HealthListener = (modelId, fault) =>
    this.#set(ofModel(modelId), fault && MODEL_FAULTS[fault.kind](modelId), { modelId, ...fault });

  /** A fault in a conversation is a task of that conversation's. One that stops it from starting has no other place. */
  readonly onFault = (report: FaultReport) => {
    logFault(report);
    const { workflow, place, path, cause, stoppedStart } = report;
    if (!stoppedStart) return;
    const text = `A fault in the workflow “${workflow}” stopped a conversation from starting: ${place ?? path}, ${cause}`;
    this.stored.clear(ofStart(workflow)).catch(logError);
    this.stored.raise(ofStart(workflow), text.replace(/\.?$/, '.'), new Date().toISOString()).catch(logError);
  };

  #set(subject: string, text: string | undefined, details: object): void {
    if (text !== this.#logged.get(subject)) logAlert(details, text);
    if (text) this.#logged.set(subject, text);
    else this.#logged.delete(subject);
    (text ? this.stored.raise(subject, text, new Date().toISOString()) : this.stored.clear(subject)).catch(
      logError,
    );
  }
}

/** What stands at the head of every page of the desk. An alert about a model that is no longer used is left out. */
export async function readAlerts({
  store,
  settings,
  conversations,
  gate,
}: Pick<Runtime, 'store' | 'settings' | 'conversations' | 'gate'>): Promise<string[]> {
  const subjects = [settings.model, settings.preparation?.model].flatMap((model) =>
    model ? ofModel(model.modelId) : [],
  );
  const raised = (await store.site.alerts.list()).filter(({ subject, since }) =>
    subject.startsWith(ofStart(''))
      ? addSeconds(since, START_ALERT_SECONDS) > conversations.now()
      : subjects.includes(subject),
  );
  const { callsAtOnce, tokensADay } = settings.modelLimits;
  const isSpent = subjects.length > 0 && (await gate.budget.isSpent());
  return [
    ...raised.map(({ text, since }) => {
      const age = ageOf(since, conversations.now());
      return `${age === 'now' ? 'Just now' : `${age} ago`}: ${text}`;
    }),
    isSpent &&
      `Today’s budget of ${tokensADay?.toLocaleString('en-GB')} tokens is spent. The built-in model is answering until midnight UTC.`,
    gate.waiting > 0 &&
      `Replies are slow: all ${callsAtOnce} of this server’s model calls are in use, with ${gate.waiting} waiting.`,
  ].filter((text) => text !== false);
}
