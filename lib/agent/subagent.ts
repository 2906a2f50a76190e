import { randomUUID } from 'node:crypto';
import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Tracer } from '@opentelemetry/api';
import type { ToolSet } from 'ai';
import type { Conversations } from '@/lib/runners/conversations';
import { runLoop } from './model-loop';
import { emitterFor, type Subscriber, type TurnOrigin } from './turn-events';

/** What every agent works with. */
export interface Crew {
  conversations: Conversations;
  /** The built-in model works where there is none. */
  hosted?: LanguageModelV3;
  subscribers: readonly Subscriber[];
  tracer?: Tracer;
  /** For faults that no caller is waiting on. */
  onError: (error: unknown) => void;
}

export interface Assignment extends Omit<TurnOrigin, 'run'> {
  system: string;
  brief: string;
  tools: ToolSet;
  builtin: () => LanguageModelV3;
  signal?: AbortSignal;
}

/** Runs an agent on the usual loop, with a trace and a child store of its own, and returns its answer. */
export async function runSubagent(crew: Crew, assignment: Assignment): Promise<string> {
  const { system, brief, tools, builtin, signal, ...origin } = assignment;
  const emit = emitterFor(crew, { ...origin, run: randomUUID() });
  const run = (model: LanguageModelV3) =>
    runLoop(model, {
      system,
      messages: [{ role: 'user', content: brief }],
      tools,
      signal,
      emit,
      tracer: crew.tracer,
    });
  const startedAt = performance.now();
  let outcome: 'completed' | 'interrupted' = 'interrupted';
  try {
    const answered =
      crew.hosted &&
      (await run(crew.hosted).catch((error) => {
        signal?.throwIfAborted();
        emit({ type: 'loop-failed', error });
      }));
    const { text, messages, tokens } = answered?.text ? answered : await run(builtin());
    // The brief is in the trace, and would copy the conversation into a store that keeps everything.
    await crew.conversations.store
      .child(origin.conversationId, origin.agent)
      .append({ messages: messages.slice(1), tokens });
    outcome = 'completed';
    return text;
  } finally {
    emit({ type: 'turn-finished', outcome, refusals: [], ms: Math.round(performance.now() - startedAt) });
  }
}
