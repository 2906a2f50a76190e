import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Tracer } from '@opentelemetry/api';
import {
  type FinishReason,
  generateText,
  type ModelMessage,
  type StepResult,
  stepCountIs,
  streamText,
  type ToolSet,
  wrapLanguageModel,
} from 'ai';
import { z } from 'zod';
import type { Ticket } from './models/gate';
import { isLocal } from './models/local';
import type { Emit, ModelCall } from './turn-events';

const MOST_CALLS = 5;
/** Anthropic caches only up to a mark. The other providers cache a repeated start by themselves. */
const CACHE_MARK = { anthropic: { cacheControl: { type: 'ephemeral' } } };

type Settings = Parameters<typeof generateText>[0] & Parameters<typeof streamText>[0];

interface LoopOptions {
  system: string;
  messages: ModelMessage[];
  tools: ToolSet;
  /** For an agent whose tool call is its whole answer. The loop goes on only after a malformed call. */
  endsWithTool?: boolean;
  ticket?: Ticket;
  signal?: AbortSignal;
  emit: Emit;
  /** Gets the AI SDK's spans, without prompts or replies. */
  tracer?: Tracer;
}

/** The loop of every agent: runs a model and its tools until it has answered. Throws if the model fails. */
export async function runLoop(
  model: LanguageModelV3,
  { system, messages, tools, endsWithTool, ticket, signal, emit, tracer }: LoopOptions,
): Promise<{ text: string; messages: ModelMessage[]; tokens: number }> {
  emit({
    type: 'loop-started',
    model: model.modelId,
    input: { system, tools: Object.keys(tools), messages },
  });

  let calledAt = 0;
  const steps: StepResult<ToolSet>[] = [];
  const settings: Settings = {
    model: ticket && !isLocal(model) ? wrapLanguageModel({ model, middleware: ticket }) : model,
    tools,
    // The history before the last message is the next turn's start, and the last message the next call's.
    messages: messages.map((message, index) =>
      index >= messages.length - 2 ? { ...message, providerOptions: CACHE_MARK } : message,
    ),
    system: { role: 'system', content: system, providerOptions: CACHE_MARK },
    providerOptions: { openai: { store: false } },
    abortSignal: signal,
    // The gate does that.
    maxRetries: 0,
    stopWhen: [
      stepCountIs(MOST_CALLS),
      ({ steps }) => isRepeating(steps),
      ({ steps }) => endsWithTool === true && steps.some((step) => step.toolResults.length > 0),
    ],
    prepareStep() {
      calledAt = performance.now();
      return undefined;
    },
    onStepFinish(step) {
      // Asking the result for these would read its whole stream again.
      steps.push(step);
      emit({ type: 'call-finished', call: callOf(step, performance.now() - calledAt) });
    },
    experimental_telemetry: tracer && { isEnabled: true, tracer, recordInputs: false, recordOutputs: false },
  };
  const text = await (isLocal(model) ? generate : stream)(settings, emit);
  if (!endsWithTool && steps.at(-1)?.toolCalls.length)
    throw new Error(`The model was still calling tools after ${steps.length} calls.`);
  return {
    text: text.toWellFormed(),
    messages: [...messages, ...(steps.at(-1)?.response.messages ?? [])],
    tokens: steps.reduce((sum, { usage }) => sum + (usage.totalTokens ?? 0), 0),
  };
}

/** A local model has its whole answer at once, and setting up streams would cost more than its work. */
async function generate(settings: Settings, emit: Emit): Promise<string> {
  const text = (await generateText(settings)).text.trimStart();
  settings.abortSignal?.throwIfAborted();
  if (text) emit({ type: 'text', delta: text });
  return text;
}

async function stream(settings: Settings, emit: Emit): Promise<string> {
  // Errors are taken from the stream. By default they are also printed, with the whole prompt.
  const { fullStream } = streamText({ ...settings, onError() {} });
  let text = '';
  let hasSpoken = false;
  let wasRefused = false;
  for await (const part of fullStream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'abort') throw new Error('The model was stopped.');
    if (part.type === 'finish-step' && isCutShort(part))
      throw new Error(`The model's answer was cut short (${part.rawFinishReason ?? 'the stream ended'}).`);
    if (part.type === 'start-step') [hasSpoken, wasRefused] = [false, false];
    wasRefused ||= part.type === 'tool-error' || (part.type === 'tool-result' && isRefusal(part.output));
    // Text that came with a call was written as if the call would succeed.
    if (part.type === 'finish-step' && wasRefused && text) {
      text = '';
      emit({ type: 'text-dropped' });
    }
    if (part.type !== 'text-delta' || (!hasSpoken && !part.text.trim())) continue;
    const delta = hasSpoken ? part.text : `${text && '\n\n'}${part.text.trimStart()}`;
    hasSpoken = true;
    text += delta;
    emit({ type: 'text', delta });
  }
  return text;
}

const refusing = z.object({ refused: z.array(z.unknown()).min(1) });
const isRefusal = (output: unknown) => refusing.safeParse(output).success;

/** A model that answers a refusal with the very same call will go on doing so. */
function isRepeating(steps: StepResult<ToolSet>[]): boolean {
  const [earlier, latest] = steps
    .slice(-2)
    .map(({ toolCalls }) => JSON.stringify(toolCalls.map(({ toolName, input }) => [toolName, input])));
  return earlier === latest;
}

/** A server's own word for an ordinary end also comes as `other`. A stream that just stops has no word. */
function isCutShort({
  finishReason,
  rawFinishReason,
}: {
  finishReason: FinishReason;
  rawFinishReason?: string;
}): boolean {
  return finishReason === 'other'
    ? rawFinishReason === undefined
    : finishReason !== 'stop' && finishReason !== 'tool-calls';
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
