/** A model that never falls silent can still never finish. */
const SILENCES_IN_A_CALL = 4;

/**
 * A `fetch` that gives up on a response that falls silent or runs on. It listens to the bytes, as a
 * model that is thinking sends only pings, which the providers' packages drop.
 */
export function patientFetch(silenceSeconds: number): typeof fetch {
  return async (input, init) => {
    const abort = new AbortController();
    const after = (seconds: number, what: string) =>
      setTimeout(
        () => abort.abort(new Error(`The model ${what} for ${seconds} seconds.`)),
        seconds * 1000,
      ).unref();
    const silence = after(silenceSeconds, 'was silent');
    const whole = after(silenceSeconds * SILENCES_IN_A_CALL, 'ran on');
    const finish = () => [silence, whole].forEach(clearTimeout);
    const signal = AbortSignal.any([abort.signal, ...(init?.signal ? [init.signal] : [])]);
    const response = await fetch(input, { ...init, signal }).catch((error) => {
      finish();
      throw error;
    });
    const watched = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, next) {
        silence.refresh();
        next.enqueue(bytes);
      },
      flush: finish,
    });
    return new Response(response.body?.pipeThrough(watched), response);
  };
}
