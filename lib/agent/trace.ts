import type { Traces } from '@/lib/store/store';
import { describeError } from './describe-error';
import type { ModelCall, ModelInput, Subscriber, TurnEvent } from './turn-events';

/** One model's try at a turn. A second one is the built-in model taking over. */
interface Loop {
  model: string;
  input: ModelInput;
  calls: ModelCall[];
  error?: string;
}

export type Trace = Omit<TurnEvent & { type: 'turn-finished' }, 'type' | 'run'> & { loops: Loop[] };

/** Gathers each turn's events into one trace, and saves it when the turn is over. */
export function traceSaver(traces: Traces): Subscriber {
  const running = new Map<string, Loop[]>();
  return async ({ run, ...event }) => {
    const loops = running.get(run) ?? [];
    const loop = loops.at(-1);
    if (event.type === 'loop-started') {
      // The system prompt has the whole guide, and the built-in model never reads it.
      const input = event.model === 'builtin' ? { ...event.input, system: '' } : event.input;
      running.set(run, [...loops, { model: event.model, input, calls: [] }]);
    } else if (event.type === 'call-finished') {
      loop?.calls.push(event.call);
    } else if (event.type === 'loop-failed' && loop) {
      loop.error = describeError(event.error);
    } else if (event.type === 'turn-finished') {
      running.delete(run);
      const { type: _, ...summary } = event;
      await traces.save(event.conversationId, { ...summary, loops } satisfies Trace);
    }
  };
}
