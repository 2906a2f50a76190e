import type { LanguageModelV3CallOptions, LanguageModelV3StreamPart } from '@ai-sdk/provider';
import { MockLanguageModelV3 } from 'ai/test';

/** A reply, a call of a tool after what it `says`, or a reply that stops after `stalls` and never goes on. */
type Move = string | { tool?: string; input: object; says?: string } | { stalls: string } | Error;

const usage = {
  inputTokens: { total: 100, noCache: 60, cacheRead: 40, cacheWrite: 0 },
  outputTokens: { total: 7, text: 7, reasoning: 0 },
};

/** Stands in for a hosted model. Each call takes the next move from the list, which a test may add to. */
export function scriptedModel(moves: Move[]): MockLanguageModelV3 {
  return new MockLanguageModelV3({
    modelId: 'scripted',
    async doStream(options) {
      const move = moves.shift() ?? new Error('The script has no more moves.');
      if (move instanceof Error) throw move;
      return { stream: new ReadableStream({ start: (controller) => play(move, options, controller) }) };
    },
  });
}

function play(
  move: Exclude<Move, Error>,
  { abortSignal }: LanguageModelV3CallOptions,
  stream: ReadableStreamDefaultController<LanguageModelV3StreamPart>,
): void {
  const isCall = typeof move === 'object' && 'input' in move;
  const text = typeof move === 'string' ? move : isCall ? move.says : move.stalls;
  if (text !== undefined) {
    stream.enqueue({ type: 'text-start', id: 'text' });
    stream.enqueue({ type: 'text-delta', id: 'text', delta: text });
    if (typeof move === 'object' && !isCall) {
      abortSignal?.addEventListener('abort', () => stream.error(abortSignal.reason));
      return;
    }
    stream.enqueue({ type: 'text-end', id: 'text' });
  }
  if (isCall)
    stream.enqueue({
      type: 'tool-call',
      toolCallId: crypto.randomUUID(),
      toolName: move.tool ?? 'record',
      input: JSON.stringify(move.input),
    });
  stream.enqueue({
    type: 'finish',
    usage,
    finishReason: { unified: isCall ? 'tool-calls' : 'stop', raw: undefined },
  });
  stream.close();
}
