import { randomUUID } from 'node:crypto';
import type { Refusal } from '@/lib/core/base/refusal';
import { emitterFor, type TurnOrigin } from './turn-events';

/** The trace of one run of an agent. `traced` times its work and ends the trace, whether or not that throws. */
export function traceRun(watchers: Parameters<typeof emitterFor>[0], origin: Omit<TurnOrigin, 'run'>) {
  const emit = emitterFor(watchers, { ...origin, run: randomUUID() });
  async function traced<Value>(work: () => Promise<Value>, refusals = (): Refusal[] => []): Promise<Value> {
    const startedAt = performance.now();
    let outcome: 'completed' | 'interrupted' = 'interrupted';
    try {
      const value = await work();
      outcome = 'completed';
      return value;
    } finally {
      emit({
        type: 'turn-finished',
        outcome,
        refusals: refusals(),
        ms: Math.round(performance.now() - startedAt),
      });
    }
  }
  return { emit, traced };
}
