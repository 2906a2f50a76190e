import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { ToolSet } from 'ai';
import type { Dependencies } from './dependencies';
import { runLoop } from './model-loop';
import type { Ticket } from './models/gate';
import { traceRun } from './trace-run';
import type { TurnOrigin } from './turn-events';

interface Assignment extends Omit<TurnOrigin, 'run'> {
  system: string;
  brief: string;
  tools: ToolSet;
  builtin: () => LanguageModelV3;
  ticket: Ticket | undefined;
  signal?: AbortSignal;
}

/** Runs an agent on the usual loop, with a trace and a child store of its own, and returns its answer. */
export async function runSubagent(dependencies: Dependencies, assignment: Assignment): Promise<string> {
  const { system, brief, tools, builtin, ticket, signal, ...origin } = assignment;
  const { emit, traced } = traceRun(dependencies, origin);
  const run = (model: LanguageModelV3) =>
    runLoop(model, {
      system,
      messages: [{ role: 'user', content: brief }],
      tools,
      ticket,
      signal,
      emit,
      tracer: dependencies.tracer,
    });
  return traced(async () => {
    const answered =
      dependencies.hosted &&
      (await run(dependencies.hosted).catch((error) => {
        signal?.throwIfAborted();
        emit({ type: 'loop-failed', error });
      }));
    const { text, messages, tokens } = answered?.text ? answered : await run(builtin());
    // The brief is in the trace, and would copy the conversation into a store that keeps everything.
    await dependencies.conversations.store
      .child(origin.conversationId, origin.agent)
      .append({ messages: messages.slice(1), tokens });
    return text;
  });
}
