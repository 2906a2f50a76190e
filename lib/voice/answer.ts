import type { ModelCall } from '@/lib/agent/turn-events';
import type { Refusal } from '@/lib/core/base/refusal';
import type { Utterance } from './call-log';

/** The model's whole answer to one utterance, gathered for the log and the trace. */
export interface SpokenAnswer extends Omit<ModelCall, 'ms'> {
  utterance: Utterance;
  startedAt: number;
  usage: Record<'inputTokens' | 'outputTokens', number>;
  refusals: Refusal[];
  wasInterrupted?: true;
}

export const answerTo = (utterance: Utterance): SpokenAnswer => ({
  utterance,
  startedAt: performance.now(),
  text: '',
  toolCalls: [],
  refusals: [],
  usage: { inputTokens: 0, outputTokens: 0 },
});
