import type { LanguageModelV3 } from '@ai-sdk/provider';
import {
  type CircuitBreakerPolicy,
  CircuitState,
  ConsecutiveBreaker,
  circuitBreaker,
  ExponentialBackoff,
  handleWhen,
  isBrokenCircuitError,
  noJitterGenerator,
} from 'cockatiel';
import { type FaultKind, kindOfFault, ModelSkippedError } from './provider-fault';

const FAILURES_IN_AN_OUTAGE = 2;
const REST_MS = { initialDelay: 15_000, maxDelay: 120_000, generator: noJitterGenerator };

/** Hears of each fault that the owner should know of and, with no fault, of each call that succeeds. */
export type HealthListener = (modelId: string, fault?: { kind: FaultKind; status?: number }) => void;

const isDown = () => new ModelSkippedError('The model is down, and is being left alone for a while.');
const STOPPED = new Error('The call was stopped.');

/** Remembers an outage, with a circuit breaker for each model, so that not every traveler has to wait to find it out. */
export class ModelHealth {
  readonly #breakers = new Map<string, CircuitBreakerPolicy>();

  constructor(private readonly tell?: HealthListener) {}

  async watch(model: LanguageModelV3, call: () => Promise<void>, signal?: AbortSignal): Promise<void> {
    const breaker = this.#breakerOf(model);
    // The library would have this call wait for the trial one, which may hang.
    if (breaker.state === CircuitState.HalfOpen) throw isDown();
    try {
      await breaker.execute(() => call().catch((error) => Promise.reject(signal?.aborted ? STOPPED : error)));
      this.tell?.(model.modelId);
    } catch (error) {
      if (isBrokenCircuitError(error)) throw isDown();
      signal?.throwIfAborted();
      const kind = kindOfFault(error);
      if (kind !== 'outage' || breaker.state === CircuitState.Open)
        this.tell?.(model.modelId, { kind, status: Object(error).statusCode });
      throw error;
    }
  }

  #breakerOf({ provider, modelId }: LanguageModelV3): CircuitBreakerPolicy {
    const key = `${provider} ${modelId}`;
    const breaker =
      this.#breakers.get(key) ??
      circuitBreaker(
        // What one traveler can cause, by Stop or by a message that is refused, must not shut the model for all.
        handleWhen((error) => error !== STOPPED && kindOfFault(error) === 'outage'),
        {
          breaker: new ConsecutiveBreaker(FAILURES_IN_AN_OUTAGE),
          halfOpenAfter: new ExponentialBackoff(REST_MS),
        },
      );
    this.#breakers.set(key, breaker);
    return breaker;
  }
}
