import { setTimeout } from 'node:timers/promises';
import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Tracer } from '@opentelemetry/api';
import { doAgentWork, isAgentWork } from '@/lib/agent/background';
import { ModelGate, type ModelLimits } from '@/lib/agent/models/gate';
import { Preparer, type PreparerOptions } from '@/lib/agent/preparation/preparer';
import { traceSaver } from '@/lib/agent/trace';
import type { Subscriber } from '@/lib/agent/turn-events';
import type { Result } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { WorkflowTypes } from '@/lib/core/definition/workflow-types';
import type { Context } from '@/lib/core/draft';
import { Attachments } from '@/lib/files/attachments';
import { createFileReader } from '@/lib/files/create-file-reader';
import { english } from '@/lib/language/english';
import type { Language } from '@/lib/language/language';
import { skimWith } from '@/lib/language/skim';
import { Conversations } from '@/lib/store/commit/conversations';
import { type FaultReport, WorkflowFaultError } from '@/lib/store/commit/workflow-calls';
import { isUnavailable, type Store } from '@/lib/store/store';
import { Concierge } from './concierge';
import { type Forgetting, forgettingOver } from './forgetting';
import { type ConversationHandle, openConversation, type StartOptions, startConversation } from './handle';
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

/** The runners, the agents and the outbox over one store: all of Throughline but its pages. */
export interface Engine extends Forgetting, EngineParts {
  /** Starts a conversation of one of the engine's workflows. */
  start<Types extends WorkflowTypes>(
    workflow: Workflow<Types>,
    options?: StartOptions,
  ): Promise<Result<ConversationHandle<Types>>>;
  /** Finds a conversation that has started. One of another workflow is not found. */
  open<Types extends WorkflowTypes>(
    workflow: Workflow<Types>,
    id: string,
  ): Promise<Result<ConversationHandle<Types>>>;
  /** Until `close`, hears other processes' commits, and takes up retries and the work of any that died. */
  watch(): void;
  /** After `watch`: retries and recovery have got nowhere for a minute. */
  isStuck(): boolean;
  /** Waits for the turns and effects under way, and for any that those set off. */
  idle(): Promise<void>;
  /** Waits for the work under way. The store stays open. */
  close(): Promise<void>;
}

/** What an engine is made of. A call takes these too: `RealtimeAgent.start({ ...engine, … })`. */
interface EngineParts {
  /** Loads and commits, for any workflow. */
  conversations: Conversations;
  /** Takes messages from any channel, and runs their turns. */
  concierge: Concierge;
  outbox: OutboxWorker;
  /** Lets files in, and gives them back. */
  attachments: Attachments;
  /** Absent where preparation is off. */
  preparer: Preparer | undefined;
  /** Absent where the built-in model answers. */
  hosted: LanguageModelV3 | undefined;
  gate: ModelGate;
  language: Language;
  subscribers: Subscriber[];
  historyTokens: number | undefined;
  tracer: Tracer | undefined;
  onError: (error: unknown) => void;
}

export function createEngine(options: EngineOptions): Engine {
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
  const skim = skimWith(language);
  const conversations = new Conversations({ store, workflows, outlets, now, onFault, readMention, skim });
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
  const attachments = new Attachments(conversations, createFileReader());
  const dependencies = { ...shared, hosted: model, subscribers: subscribersWith(), preparer, attachments };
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

  const parts = { ...dependencies, concierge, outbox };
  return {
    ...parts,
    ...forgettingOver(parts),
    start: (workflow, startOptions) => startConversation(parts, workflow, startOptions),
    open: (workflow, id) => openConversation(parts, workflow, id),
    isStuck: () => performance.now() - sweptAt > STUCK_MS,
    watch() {
      void repeat(POLL_MS, () => conversations.feed.poll());
      void repeat(SWEEP_MS, sweep);
    },
    async idle() {
      do await concierge.idle();
      while (await outbox.jobs.idle());
    },
    async close() {
      isOpen = false;
      await Promise.all([concierge.close(), outbox.jobs.close()]);
      await attachments.close();
    },
  };
}
