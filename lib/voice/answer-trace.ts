import { randomUUID } from 'node:crypto';
import { emitterFor, type ModelInput } from '@/lib/agent/turn-events';
import type { Holder } from '@/lib/core/forms/field-at';
import { hasSensitive } from '@/lib/core/sensitive/fields';
import { hidingHeard } from '@/lib/core/sensitive/heard';
import type { VoiceAdapter } from './adapter';
import type { SpokenAnswer } from './answer';
import type { ContextOptions } from './call-context';

/** Stops an answer's clock, and returns what reports it to subscribers as a turn of one model call. */
export function traceOf(
  { utterance, startedAt, refusals, wasInterrupted, ...call }: SpokenAnswer,
  options: ContextOptions & { adapter: VoiceAdapter },
): (input: ModelInput, latest: Holder) => void {
  const emit = emitterFor(options, {
    agent: 'voice',
    conversationId: options.scope.conversationId,
    messageId: utterance.messageId,
    run: randomUUID(),
  });
  const ms = Math.round(performance.now() - startedAt);
  return (input, { workflow, state }) => {
    const hidden = <Said>(said: Said): Said =>
      hasSensitive(workflow)
        ? JSON.parse(JSON.stringify(said), (_, each) =>
            typeof each === 'string' ? hidingHeard(workflow, state)(each) : each,
          )
        : said;
    emit({ type: 'loop-started', model: options.adapter.model, input });
    emit({ type: 'call-finished', call: hidden({ ...call, ms }) });
    emit({
      type: 'turn-finished',
      outcome: wasInterrupted ? 'stopped' : 'completed',
      refusals: hidden(refusals),
      ms,
    });
  };
}
