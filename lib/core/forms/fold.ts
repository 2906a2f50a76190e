import type { Folds } from '@/lib/core/folds';
import { withoutProposals } from '@/lib/core/grounding/proposals';
import { placeInList } from '@/lib/core/lists/addresses';
import { listsAfter } from '@/lib/core/lists/fold';
import { withoutUnmatched } from '@/lib/core/speech/fold';
import type { State } from '@/lib/core/state';
import type { Answer, FormEvent, Validity } from './events';

export const formFolds: Folds<FormEvent> = {
  'answer-recorded': (state, { field, sequence, change, value, source }) =>
    withAnswer(state, field, { sequence, change, status: 'filled', value, source }),
  'answer-retracted': (state, { field, sequence, change, source }) =>
    withAnswer(state, field, placeInList(field) ? undefined : { sequence, change, status: 'empty', source }),
  'answer-derived': (state, { field, sequence, change, value, derivation, channel, at }) => {
    const stored = state.answers[field];
    // A list that was written whole has been spread over its entries by now.
    const given = stored?.derivation ? stored.given : derivation?.waitsFor ? undefined : stored;
    const derived = {
      sequence,
      change,
      source: { actor: { kind: 'system' as const }, channel, at },
      derivation,
      given,
    };
    if (!derivation) return withAnswer(state, field, given);
    return withAnswer(
      state,
      field,
      value === undefined ? { ...derived, status: 'empty' } : { ...derived, status: 'filled', value },
    );
  },
  'answer-held': (state, { field }) => withValidity(state, field, { status: 'held' }),
  'answer-restored': (state, { field }) => withValidity(state, field, { status: 'filled' }),
  'answer-invalidated': (state, { field, problem }) =>
    withValidity(state, field, { status: 'invalid', problem }),
  'form-started': formBecomes('open'),
  'form-reopened': formBecomes('open'),
  'form-completed': formBecomes('complete'),
  'form-abandoned': formBecomes('abandoned'),
  'preparation-ran': ({ preparation }, { fields, seenUpTo, outage }) => {
    const seen = Object.fromEntries(fields.map((field) => [field, seenUpTo]));
    return { preparation: { seenUpTo: { ...preparation.seenUpTo, ...seen }, outage } };
  },
};

function formBecomes(status: State['forms'][string]) {
  return ({ forms }: State, { form }: { form: string }) => ({ forms: { ...forms, [form]: status } });
}

function withAnswer(state: State, field: string, answer: Answer | undefined): Partial<State> {
  const isNew = answer?.sequence !== state.answers[field]?.sequence;
  const answers = { ...state.answers };
  if (answer) answers[field] = answer;
  else delete answers[field];
  return {
    proposed: isNew ? withoutProposals(state, [field]) : state.proposed,
    answers,
    lists: listsAfter(state, field, answers),
    exhibits: isNew
      ? state.exhibits?.filter((each) => !each.options || each.field !== field)
      : state.exhibits,
    proposals: state.proposals && { ...state.proposals, [field]: undefined },
    unmatched: isNew ? withoutUnmatched(state, field) : state.unmatched,
  };
}

function withValidity(state: State, field: string, validity: Validity): Partial<State> {
  const answer = state.answers[field];
  if (!answer || answer.status === 'empty') return {};
  const { sequence, change, source, value, derivation, given } = answer;
  return withAnswer(state, field, {
    sequence,
    change,
    source,
    value,
    ...(derivation && { derivation, given }),
    ...validity,
  });
}
