import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Tracer } from '@opentelemetry/api';
import type { ToolSet } from 'ai';
import type { Language } from '@/lib/language/language';
import type { Conversations } from '@/lib/runners/conversations';
import { runLoop } from './model-loop';
import type { ModelGate, Ticket } from './models/gate';
import { traceRun } from './trace-run';
import type { Subscriber, TurnOrigin } from './turn-events';

/** What every agent works with. */
export interface Crew {
  conversations: Conversations;
  language: Language;
  /** The built-in model works where there is none. */
  hosted?: LanguageModelV3;
  gate?: ModelGate;
  subscribers: readonly Subscriber[];
  tracer?: Tracer;
  /** For faults that no caller is waiting on. */
  onError: (error: unknown) => void;
}

interface Assignment extends Omit<TurnOrigin, 'run'> {
  system: string;
  brief: string;
  tools: ToolSet;
  builtin: () => LanguageModelV3;
  ticket: Ticket | undefined;
  signal?: AbortSignal;
}

/** Runs an agent on the usual loop, with a trace and a child store of its own, and returns its answer. */
export async function runSubagent(crew: Crew, assignment: Assignment): Promise<string> {
  const { system, brief, tools, builtin, ticket, signal, ...origin } = assignment;
  const { emit, traced } = traceRun(crew, origin);
  const run = (model: LanguageModelV3) =>
    runLoop(model, {
      system,
      messages: [{ role: 'user', content: brief }],
      tools,
      ticket,
      signal,
      emit,
      tracer: crew.tracer,
    });
  return traced(async () => {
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
    return text;
  });
}
