import type { LanguageModelV3 } from '@ai-sdk/provider';
import { type ModelMessage, type StepResult, stepCountIs, streamText, type ToolSet } from 'ai';
import type { Emit, ModelCall } from './turn-events';

const MOST_CALLS = 5;
const TIMEOUT = { totalMs: 120_000, chunkMs: 45_000 };

export interface LoopOptions {
  system: string;
  messages: ModelMessage[];
  tools: ToolSet;
  /** For an agent whose tool call is its whole answer. The loop goes on only after a malformed call. */
  endsWithTool?: boolean;
  signal?: AbortSignal;
  emit: Emit;
}

/** The loop of every agent: runs a model and its tools until it has answered. Throws if the model fails. */
export async function runLoop(
  model: LanguageModelV3,
  { system, messages, tools, endsWithTool, signal, emit }: LoopOptions,
): Promise<{ text: string; messages: ModelMessage[]; tokens: number }> {
  emit({
    type: 'loop-started',
    model: model.modelId,
    input: { system, tools: Object.keys(tools), messages },
  });

  let calledAt = 0;
  const result = streamText({
    model,
    tools,
    messages,
    system: {
      role: 'system',
      content: system,
      providerOptions: { anthropic: { cacheControl: { type: 'ephemeral' } } },
    },
    providerOptions: { openai: { store: false } },
    abortSignal: signal,
    timeout: TIMEOUT,
    maxRetries: 1,
    stopWhen: [
      stepCountIs(MOST_CALLS),
      ({ steps }) => endsWithTool === true && steps.some((step) => step.toolResults.length > 0),
    ],
    prepareStep() {
      calledAt = performance.now();
      return undefined;
    },
    onStepFinish: (step) => emit({ type: 'call-finished', call: callOf(step, performance.now() - calledAt) }),
    // Errors are taken from the stream. By default they are also printed, with the whole prompt.
    onError() {},
  });

  let text = '';
  let hasSpoken = false;
  for await (const part of result.fullStream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'abort') throw new Error('The model was stopped, or took too long.');
    if (part.type === 'start-step') hasSpoken = false;
    if (part.type !== 'text-delta' || (!hasSpoken && !part.text.trim())) continue;
    const delta = hasSpoken ? part.text : `${text && '\n\n'}${part.text.trimStart()}`;
    hasSpoken = true;
    text += delta;
    emit({ type: 'text', delta });
  }
  const { totalTokens = 0 } = await result.totalUsage;
  return {
    text: text.toWellFormed(),
    messages: [...messages, ...(await result.response).messages],
    tokens: totalTokens,
  };
}

function callOf({ text, content, usage }: StepResult<ToolSet>, ms: number): ModelCall {
  const toolCalls = content.flatMap((part) => {
    if (part.type !== 'tool-result' && part.type !== 'tool-error') return [];
    const output = part.type === 'tool-result' ? part.output : { error: String(part.error) };
    return { name: part.toolName, input: part.input, output };
  });
  const { inputTokens, outputTokens, inputTokenDetails } = usage;
  return {
    ms: Math.round(ms),
    text,
    toolCalls,
    usage: { inputTokens, outputTokens, cachedTokens: inputTokenDetails.cacheReadTokens },
  };
}
