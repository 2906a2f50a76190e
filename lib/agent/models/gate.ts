import type { LanguageModelV3Middleware } from '@ai-sdk/provider';
import PQueue from 'p-queue';
import type { Subscriber } from '@/lib/agent/turn-events';
import { Budget, type Spending } from './budget';
import { type HealthListener, ModelHealth } from './health';
import { ModelSkippedError } from './provider-fault';
import { streamCall } from './stream-call';

export const DEFAULT_CALLS_AT_ONCE = 50;
/** Each call that a traveler has open or waiting puts their next piece of work this much further back. */
const SETBACK_MS = 5000;

export interface ModelLimits {
  callsAtOnce?: number;
  /** No limit by default. */
  tokensADay?: number;
  /** In this process's memory by default. */
  spending?: Spending;
  onHealth?: HealthListener;
}

/** One piece of work's place in the queue, which all its calls keep. */
export type Ticket = LanguageModelV3Middleware;

/** Every call of a hosted model passes here: a fair queue, then the day's budget, then a circuit breaker. */
export class ModelGate {
  readonly budget: Budget;
  readonly #queue: PQueue;
  readonly #callsOf = new Map<string, number>();
  readonly #health: ModelHealth;

  constructor(
    private readonly options: ModelLimits & { now: () => string; onError: (error: unknown) => void },
  ) {
    this.budget = new Budget(options.now, options.tokensADay, options.spending);
    this.#health = new ModelHealth(options.onHealth);
    this.#queue = new PQueue({ concurrency: options.callsAtOnce ?? DEFAULT_CALLS_AT_ONCE });
  }

  get waiting(): number {
    return this.#queue.size;
  }

  /** A voice call has a socket of its own, and passes no gate. Its tokens count all the same. */
  readonly countSpeech: Subscriber = async (event) => {
    if (event.agent !== 'voice' || event.type !== 'call-finished') return;
    const { inputTokens = 0, outputTokens = 0 } = event.call.usage;
    await this.budget.spend(inputTokens + outputTokens);
  };

  ticketFor(traveler: string): Ticket {
    let place: number | undefined;
    let hasBegun = false;
    return {
      specificationVersion: 'v3',
      wrapStream: ({ model, params }) =>
        new Promise((onStream, reject) => {
          const { abortSignal: signal } = params;
          const onSpent = (tokens: number) => void this.budget.spend(tokens).catch(this.options.onError);
          place ??= performance.now() + SETBACK_MS * (this.#callsOf.get(traveler) ?? 0);
          const call = async () => {
            // Work that has begun is finished, or what it has spent would be wasted.
            if (!hasBegun && (await this.budget.isSpent()))
              throw new ModelSkippedError('The day’s token budget is spent.');
            hasBegun = true;
            await this.#health.watch(model, () => streamCall(model, params, { onStream, onSpent }), signal);
          };
          this.#count(traveler, 1);
          this.#queue
            .add(call, { priority: -place, signal })
            .catch(reject)
            .finally(() => this.#count(traveler, -1));
        }),
    };
  }

  #count(traveler: string, change: number): void {
    const count = (this.#callsOf.get(traveler) ?? 0) + change;
    if (count > 0) this.#callsOf.set(traveler, count);
    else this.#callsOf.delete(traveler);
  }
}
