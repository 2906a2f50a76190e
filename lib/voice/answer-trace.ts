import { randomUUID } from 'node:crypto';
import { emitterFor, type ModelInput } from '@/lib/agent/turn-events';
import type { VoiceAdapter } from './adapter';
import type { SpokenAnswer } from './answer';
import type { ContextOptions } from './call-context';

/** Stops an answer's clock, and returns what reports it to subscribers as a turn of one model call. */
export function traceOf(
  { utterance, startedAt, refusals, wasInterrupted, ...call }: SpokenAnswer,
  options: ContextOptions & { adapter: VoiceAdapter },
): (input: ModelInput) => void {
  const emit = emitterFor(options, {
    agent: 'voice',
    conversationId: options.scope.conversationId,
    messageId: utterance.messageId,
    run: randomUUID(),
  });
  const ms = Math.round(performance.now() - startedAt);
  return (input) => {
    emit({ type: 'loop-started', model: options.adapter.model, input });
    emit({ type: 'call-finished', call: { ...call, ms } });
    emit({ type: 'turn-finished', outcome: wasInterrupted ? 'stopped' : 'completed', refusals, ms });
  };
}
