import type { Json } from '@/lib/core/base/json';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { factByKey } from '@/lib/core/facts/facts';
import type { State } from '@/lib/core/state';

/** Whether a field shows a value that a model inferred, and that the traveler has yet to confirm. */
export function isInferred(state: State, { address, factKey }: Field): boolean {
  const answer = state.answers[address];
  return (answer?.value === undefined ? factByKey(state, factKey) : answer)?.source.inferred === true;
}

/** The answers that count for progress, and may not leave the conversation yet. */
export function inferredAnswers(workflow: Workflow, state: State): { field: string; value: Json }[] {
  return [...workflow.fields.keys()].flatMap((field) => {
    const answer = state.answers[field];
    return answer?.status === 'filled' && answer.source.inferred ? { field, value: answer.value } : [];
  });
}

export const areConfirmed = (state: State, fields: readonly Field[]) =>
  !fields.some((field) => state.answers[field.address]?.status === 'filled' && isInferred(state, field));

export const withoutInferred = (state: State): State => ({
  ...state,
  answers: Object.fromEntries(Object.entries(state.answers).filter(([, { source }]) => !source.inferred)),
});
