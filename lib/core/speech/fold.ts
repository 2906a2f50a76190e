import type { Source } from '@/lib/core/base/provenance';
import type { Folds } from '@/lib/core/folds';
import type { State } from '@/lib/core/state';
import type { SpeechEvent } from './events';

export const speechFolds: Folds<SpeechEvent> = {
  'quote-awaited': ({ unmatched }, { field, quote, awaited, before, until }) => ({
    unmatched: { ...unmatched, [field]: { quote, awaited, before, until } },
  }),
  'quote-missed': ({ unmatched, answers }, { field }) => {
    const entry = answers[field] && unmatched?.[field];
    return entry ? { unmatched: { ...unmatched, [field]: { ...entry, until: undefined } } } : {};
  },
  'quote-matched': (state, { field, citation, inferred }) => {
    const [entry, answer] = [state.unmatched?.[field], state.answers[field]];
    if (!entry || !answer) return {};
    const cited = <Written extends { source: Source }>(written: Written): Written => ({
      ...written,
      source: { ...written.source, ...citation, ...(inferred && { inferred }) },
    });
    const isMirror = ({ change, source }: State['facts'][number]) =>
      change === answer.change && source.quote === entry.quote && !source.span;
    return {
      answers: { ...state.answers, [field]: cited(answer) },
      facts: state.facts.map((fact) => (isMirror(fact) ? cited(fact) : fact)),
      unmatched: withoutUnmatched(state, field),
    };
  },
};

export function withoutUnmatched({ unmatched }: State, field: string): State['unmatched'] {
  return unmatched && Object.fromEntries(Object.entries(unmatched).filter(([key]) => key !== field));
}
