import { setTimeout } from 'node:timers/promises';
import {
  APICallError,
  type LanguageModelV3,
  type LanguageModelV3CallOptions,
  type LanguageModelV3StreamPart,
  type LanguageModelV3StreamResult,
} from '@ai-sdk/provider';
import { CHARACTERS_A_TOKEN } from '@/lib/core/turns/history';
import { kindOfFault, secondsToWait } from './provider-fault';

const RETRY_SECONDS = 2;
/** A traveler is waiting, and the built-in model can answer at once. */
const LONGEST_RETRY_SECONDS = 5;

interface Listeners {
  onStream(result: LanguageModelV3StreamResult): void;
  onSpent(tokens: number): void;
}

/** Makes one call, and hands over its stream. It settles when the provider is done, however far the stream has been read. */
export async function streamCall(
  model: LanguageModelV3,
  params: LanguageModelV3CallOptions,
  { onStream, onSpent }: Listeners,
): Promise<void> {
  const { stream, ...rest } = await openWithRetry(model, params);
  let tokens = 0;
  let failure: { error: unknown } | undefined;
  const { readable, writable } = new TransformStream<LanguageModelV3StreamPart, LanguageModelV3StreamPart>(
    {
      transform(part, next) {
        if (part.type === 'error') failure ??= part;
        if (part.type === 'finish')
          tokens = (part.usage.inputTokens.total ?? 0) + (part.usage.outputTokens.total ?? 0);
        next.enqueue(part);
      },
    },
    undefined,
    { highWaterMark: Number.POSITIVE_INFINITY },
  );
  onStream({ ...rest, stream: readable });
  // A call that is stopped, or whose server doesn't count, has still been paid for.
  const estimate = () => Math.ceil(JSON.stringify([params.prompt, params.tools]).length / CHARACTERS_A_TOKEN);
  await stream.pipeTo(writable).finally(() => onSpent(tokens || estimate()));
  if (failure) throw failure.error;
}

/** The SDK's own retry would repeat a call that has no credit, and doesn't know Gemini's way to ask for a wait. */
async function openWithRetry(model: LanguageModelV3, params: LanguageModelV3CallOptions) {
  try {
    return await model.doStream(params);
  } catch (cause) {
    if (!APICallError.isInstance(cause) || !cause.isRetryable || kindOfFault(cause) !== 'outage') throw cause;
    const seconds = secondsToWait(cause) ?? RETRY_SECONDS;
    if (seconds > LONGEST_RETRY_SECONDS)
      throw new Error('The provider is limiting requests, and asked for a long wait.', { cause });
    await setTimeout(Math.max(seconds, 0) * 1000, undefined, { signal: params.abortSignal });
    return model.doStream(params);
  }
}
