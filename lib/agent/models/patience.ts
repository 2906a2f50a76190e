import type { LanguageModelV3Middleware, LanguageModelV3StreamPart } from '@ai-sdk/provider';
import { APICallError } from 'ai';

/** A traveler is waiting, and the built-in model can answer at once. */
const LONGEST_RETRY_WAIT_SECONDS = 5;
/** A model that never falls silent can still never finish. */
const SILENCES_IN_A_CALL = 4;

/** Gives up on a call that falls silent or runs on, and on a provider that asks for a long wait. */
export function patience(silenceSeconds: number): LanguageModelV3Middleware {
  return {
    specificationVersion: 'v3',
    async wrapStream({ model, params }) {
      const abort = new AbortController();
      const after = (seconds: number, what: string) =>
        setTimeout(
          () => abort.abort(new Error(`The model ${what} for ${seconds} seconds.`)),
          seconds * 1000,
        ).unref();
      const silence = after(silenceSeconds, 'was silent');
      const whole = after(silenceSeconds * SILENCES_IN_A_CALL, 'ran on');
      const finish = () => [silence, whole].forEach(clearTimeout);
      const abortSignal = AbortSignal.any([
        abort.signal,
        ...(params.abortSignal ? [params.abortSignal] : []),
      ]);
      try {
        const { stream, ...rest } = await model.doStream({ ...params, abortSignal });
        const watched = new TransformStream<LanguageModelV3StreamPart, LanguageModelV3StreamPart>({
          transform(part, next) {
            silence.refresh();
            next.enqueue(part);
          },
          flush: finish,
        });
        return { ...rest, stream: stream.pipeThrough(watched) };
      } catch (error) {
        finish();
        throw asksForLongWait(error)
          ? new Error('The provider is limiting requests, and asked for a long wait.', { cause: error })
          : error;
      }
    },
  };
}

function asksForLongWait(error: unknown): boolean {
  const asked = APICallError.isInstance(error) ? error.responseHeaders?.['retry-after'] : undefined;
  // It is a number of seconds, or a date.
  return (
    asked !== undefined &&
    (Number(asked) || (Date.parse(asked) - Date.now()) / 1000) > LONGEST_RETRY_WAIT_SECONDS
  );
}
