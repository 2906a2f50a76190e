import { setTimeout } from 'node:timers/promises';
import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Tracer } from '@opentelemetry/api';
import { doAgentWork, isAgentWork } from '@/lib/agent/background';
import { ModelGate, type ModelLimits } from '@/lib/agent/models/gate';
import { Preparer, type PreparerOptions } from '@/lib/agent/preparation/preparer';
import { traceSaver } from '@/lib/agent/trace';
import type { Subscriber } from '@/lib/agent/turn-events';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Context } from '@/lib/core/draft';
import { english } from '@/lib/language/english';
import type { Language } from '@/lib/language/language';
import { Conversations } from '@/lib/store/commit/conversations';
import { type FaultReport, WorkflowFaultError } from '@/lib/store/commit/workflow-calls';
import { isUnavailable, type Store } from '@/lib/store/store';
import { Concierge } from './concierge';
import { type OutboxOptions, OutboxWorker, RETRY_SECONDS } from './outbox-worker';
import { runWorkflowCode } from './workflow-code';

const POLL_MS = 250;
const SWEEP_MS = 1000;
const STUCK_MS = 60_000;

export interface EngineOptions
  extends Partial<Pick<OutboxOptions, 'deliver' | 'retrySeconds' | 'onFailure' | 'onError'>> {
  store: Store;
  workflows: readonly Workflow[];
  /** The built-in model by default. */
  model?: LanguageModelV3;
  /** How many calls of hosted models may be open, and what they may cost. */
  modelLimits?: ModelLimits;
  /** Reads messages, judges a model's writes and words the built-in replies. `english` by default. */
  language?: Language;
  /** The concierge's model and subscribers by default. */
  preparation?:
    | 'off'
    | ({ model?: LanguageModelV3 } & Partial<Pick<PreparerOptions, 'agent' | 'subscribers' | 'storeFor'>>);
  /** They hear every agent, beside the one that saves traces. */
  subscribers?: readonly Subscriber[];
  historyTokens?: number;
  /** An OpenTelemetry tracer, for the AI SDK's spans. */
  tracer?: Tracer;
  /** Which effects are queued, beside hooks and checkpoints. `deliver` has to handle webhooks and emails. */
  outlets?: Context['outlets'];
  /** Hears of faults in a workflow's own code. They go to `onError` by default. */
  onFault?: (report: FaultReport) => void;
  now?: () => string;
}

export type Engine = ReturnType<typeof createEngine>;

/** The runners, the agents and the outbox over one store: all of Throughline but its pages. */
export function createEngine(options: EngineOptions) {
  const { store, workflows, model, now, historyTokens, onFailure, outlets = { agents: true } } = options;
  const {
    preparation = { model },
    language = english,
    deliver = runWorkflowCode,
    retrySeconds = RETRY_SECONDS,
    onError = console.error,
    onFault = ({ workflow, conversationId, ...fault }) =>
      onError(
        new Error(`The workflow "${workflow}" failed in conversation ${conversationId}.`, {
          cause: new WorkflowFaultError(fault),
        }),
      ),
  } = options;
  const { readMention } = language.memory;
  const conversations = new Conversations({ store, workflows, outlets, now, onFault, readMention });
  const gate = new ModelGate({ ...options.modelLimits, now: conversations.now, onError });
  const subscribersWith = (own = options.subscribers ?? []) => [
    traceSaver(store.traces),
    gate.countSpeech,
    ...own,
  ];
  const shared = { conversations, language, gate, onError, historyTokens, tracer: options.tracer };
  const preparer =
    preparation === 'off'
      ? undefined
      : new Preparer({
          ...shared,
          ...preparation,
          hosted: preparation.model,
          subscribers: subscribersWith(preparation.subscribers),
        });
  const dependencies = { ...shared, hosted: model, subscribers: subscribersWith(), preparer };
  const concierge = new Concierge(dependencies);
  const outbox = new OutboxWorker({
    ...shared,
    retrySeconds,
    onFailure,
    deliver: (delivery) =>
      isAgentWork(delivery.effect.work) ? doAgentWork(dependencies, delivery) : deliver(delivery),
  });

  let isOpen = true;
  async function repeat(ms: number, work: () => Promise<void>) {
    while (isOpen) {
      await work().catch((error) => isOpen && onError(error));
      await setTimeout(ms, undefined, { ref: false });
    }
  }

  let sweptAt = performance.now();
  async function sweep() {
    for await (const conversation of conversations.due(onError)) {
      outbox.pickUp(conversation);
      await concierge
        .pickUp(conversation)
        .catch((error) => (isUnavailable(error) ? Promise.reject(error) : onError(error)));
      sweptAt = performance.now();
    }
    sweptAt = performance.now();
  }

  return {
    ...dependencies,
    /** After `watch`: retries and recovery have got nowhere for a minute. */
    isStuck: () => performance.now() - sweptAt > STUCK_MS,
    concierge,
    outbox,
    /** Until `close`, hears other processes' commits, and takes up retries and the work of any that died. */
    watch(): void {
      void repeat(POLL_MS, () => conversations.feed.poll());
      void repeat(SWEEP_MS, sweep);
    },
    /** Waits for the turns and effects under way, and for any that those set off. */
    async idle(): Promise<void> {
      do await concierge.idle();
      while (await outbox.jobs.idle());
    },
    /** Waits for the work under way. The store stays open. */
    async close(): Promise<void> {
      isOpen = false;
      await Promise.all([concierge.close(), outbox.jobs.close()]);
    },
  };
}
