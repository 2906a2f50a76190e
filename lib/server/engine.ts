import { setTimeout } from 'node:timers/promises';
import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Tracer } from '@opentelemetry/api';
import { doAgentWork, isAgentWork } from '@/lib/agent/background';
import { Concierge } from '@/lib/agent/concierge';
import { ModelGate, type ModelLimits } from '@/lib/agent/models/gate';
import { Preparer, type PreparerOptions } from '@/lib/agent/preparation/preparer';
import { traceSaver } from '@/lib/agent/trace';
import type { Subscriber } from '@/lib/agent/turn-events';
import type { Context } from '@/lib/core/decide/draft';
import type { Workflow } from '@/lib/core/definition/workflow';
import { english } from '@/lib/language/english';
import type { Language } from '@/lib/language/language';
import { Conversations } from '@/lib/runners/conversations';
import type { Store } from '@/lib/runners/store';
import { type OutboxOptions, OutboxWorker, RETRY_SECONDS } from './effects/outbox-worker';
import { runWorkflowCode } from './effects/workflow-code';

const POLL_MS = 250;
const SWEEP_MS = 1000;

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
  } = options;
  const conversations = new Conversations({ store, workflows, outlets, now });
  const subscribersWith = (own = options.subscribers ?? []) => [traceSaver(store.traces), ...own];
  const gate = new ModelGate({ ...options.modelLimits, now: conversations.now, onError });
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
  const crew = { ...shared, hosted: model, subscribers: subscribersWith(), preparer };
  const concierge = new Concierge(crew);
  const outbox = new OutboxWorker({
    ...shared,
    retrySeconds,
    onFailure,
    deliver: (delivery) =>
      isAgentWork(delivery.effect.work) ? doAgentWork(crew, delivery) : deliver(delivery),
  });

  let isOpen = true;
  async function repeat(ms: number, work: () => Promise<void>) {
    while (isOpen) {
      await work().catch((error) => isOpen && onError(error));
      await setTimeout(ms, undefined, { ref: false });
    }
  }

  return {
    ...crew,
    concierge,
    outbox,
    /** Until `close`, hears other processes' commits, and takes up retries and the work of any that died. */
    watch(): void {
      void repeat(POLL_MS, () => conversations.feed.poll());
      void repeat(SWEEP_MS, async () => {
        for await (const conversation of conversations.due()) {
          outbox.pickUp(conversation);
          await concierge.pickUp(conversation);
        }
      });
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
