import type { Site } from '@/db/site';
import type { HealthListener } from '@/lib/agent/models/health';
import { type FaultKind, wasSkipped } from '@/lib/agent/models/provider-fault';
import type { Subscriber } from '@/lib/agent/turn-events';
import type { FaultReport } from '@/lib/store/commit/workflow-calls';
import { logAlert, logError, logFault } from './log';

const BUILTIN_ANSWERS = 'The built-in model is answering meanwhile.';
const NO_ANSWERS = 'Messages get no answer until that is mended.';

/** A provider's own words may quote a traveler, so they stay in the trace. */
const MODEL_FAULTS: Record<FaultKind, (model: string) => string> = {
  outage: (model) =>
    `The model ${model} is down or limiting requests, and is tried again now and then. ${BUILTIN_ANSWERS}`,
  credit: (model) =>
    `The account for ${model} is out of credit or quota. Top it up with the provider. ${BUILTIN_ANSWERS}`,
  key: (model) => `The provider of ${model} refuses the API key, which may have expired. ${NO_ANSWERS}`,
  model: (model) =>
    `The provider has no model ${model} for this key. Check the model’s name and the base URL. ${NO_ANSWERS}`,
  request: (model) =>
    `The provider of ${model} refused the last request as invalid, and the built-in model answered it. The turn’s trace has the reason.`,
};

const FALLBACKS_TO_TELL = 3;

export const ofReplies = (modelId: string) => `replies:${modelId}`;
export const ofStart = (workflow: string) => `start:${workflow}`;
export const ofModel = (modelId: string) => `model:${modelId}`;

/** Tells the owner, on the desk and in the log, of what is wrong beyond any one conversation. */
export class Alerts {
  /** By subject, so that the log has a line for each change, and not for each turn. */
  readonly #logged = new Map<string, string>();

  /** By run. */
  readonly #hostedTurns = new Map<string, { modelId: string; hasFailed: boolean }>();
  #fallbacks = 0;

  constructor(private readonly stored: Site['alerts']) {}

  readonly onModelHealth: HealthListener = (modelId, fault) =>
    this.#set(ofModel(modelId), fault && MODEL_FAULTS[fault.kind](modelId), { modelId, ...fault });

  /** A model can answer every call, and never in a way that will do. */
  readonly onTurn: Subscriber = (event) => {
    if (event.agent !== 'concierge') return;
    const turn = this.#hostedTurns.get(event.run);
    if (event.type === 'loop-started' && !turn && event.model !== 'builtin')
      this.#hostedTurns.set(event.run, { modelId: event.model, hasFailed: false });
    if (event.type === 'loop-failed' && turn) {
      if (wasSkipped(event.error)) this.#hostedTurns.delete(event.run);
      turn.hasFailed = true;
    }
    if (event.type !== 'turn-finished' || !this.#hostedTurns.delete(event.run) || !turn) return;
    this.#fallbacks = turn.hasFailed ? this.#fallbacks + 1 : 0;
    const text = `The built-in model has had to answer for ${turn.modelId} ${FALLBACKS_TO_TELL} times or more in a row. The turns’ traces have the reason.`;
    if (this.#fallbacks === 0 || this.#fallbacks >= FALLBACKS_TO_TELL)
      this.#set(ofReplies(turn.modelId), turn.hasFailed ? text : undefined, { modelId: turn.modelId });
  };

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
