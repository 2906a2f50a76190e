import type { LanguageModelV3 } from '@ai-sdk/provider';
import { type StepResult, stepCountIs, streamText, type ToolSet } from 'ai';
import { modelMessages } from './context/messages';
import { contextProviders } from './context/providers';
import { Snapshot } from './context/snapshot';
import { systemPrompt } from './context/system-prompt';
import { toolsFor } from './tools/tools';
import type { Turn } from './turn';
import type { ModelCall, TurnEventBody } from './turn-events';

const MOST_CALLS = 5;
const TIMEOUT = { totalMs: 120_000, chunkMs: 45_000 };

/** Runs a model and its tools until it has replied. Throws if it fails, or ends without a word. */
export async function runModel(
  model: LanguageModelV3,
  { turn, signal, emit }: { turn: Turn; signal: AbortSignal; emit: (event: TurnEventBody) => void },
): Promise<string> {
  const snapshot = new Snapshot(turn, contextProviders);
  const tools = toolsFor(turn, snapshot);
  const system = systemPrompt(turn.scene.workflow);
  const messages = await modelMessages(turn, await snapshot.read());
  emit({
    type: 'loop-started',
    model: model.modelId,
    input: { system, tools: Object.keys(tools), messages },
  });

  let calledAt = 0;
  const { fullStream } = streamText({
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
    stopWhen: stepCountIs(MOST_CALLS),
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
  for await (const part of fullStream) {
    if (part.type === 'error') throw part.error;
    if (part.type === 'abort') throw new Error('The model was stopped, or took too long.');
    if (part.type === 'start-step') hasSpoken = false;
    if (part.type !== 'text-delta' || (!hasSpoken && !part.text.trim())) continue;
    const delta = hasSpoken ? part.text : `${text && '\n\n'}${part.text.trimStart()}`;
    hasSpoken = true;
    text += delta;
    emit({ type: 'text', delta });
  }
  if (!text) throw new Error('The model ended its turn without a reply.');
  return text.toWellFormed();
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
