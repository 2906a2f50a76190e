import { wasSkipped } from '@/lib/agent/models/provider-fault';
import type { Emit } from '@/lib/agent/turn-events';
import type { TurnResult } from '@/lib/core/turns/events';

/** Passes a turn's events on, and counts its model calls and their tokens. */
export class Meter {
  readonly used: Pick<TurnResult, 'modelCalls' | 'tokens'> = { modelCalls: 0 };

  constructor(private readonly passOn: Emit) {}

  readonly emit: Emit = (event) => {
    if (event.type === 'call-finished') {
      const { inputTokens = 0, outputTokens = 0 } = event.call.usage;
      this.used.modelCalls++;
      this.used.tokens = (this.used.tokens ?? 0) + inputTokens + outputTokens || undefined;
    }
    this.passOn(event);
  };

  /** A call that fails counts too, unless it was never made. */
  callFailed(error: unknown): void {
    if (!wasSkipped(error)) this.used.modelCalls++;
    this.passOn({ type: 'loop-failed', error });
  }
}
