import { groupBy } from '@/lib/core/base/counting';
import type { Json } from '@/lib/core/base/json';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { withIngredients } from '@/lib/core/derived/ingredients';
import { factByKey } from '@/lib/core/facts/facts';
import { rootOf } from '@/lib/core/lists/addresses';
import type { State } from '@/lib/core/state';

/** Whether a field shows a value that a model inferred, and that the traveler has yet to confirm. */
export function isInferred(state: State, { address, factKey }: Field): boolean {
  const answer = state.answers[address];
  if (answer?.derivation) return withIngredients(state, [address]).some((each) => isUnconfirmed(state, each));
  return (answer?.value === undefined ? factByKey(state, factKey) : answer)?.source.inferred === true;
}

function isUnconfirmed({ answers }: State, address: string): boolean {
  const answer = answers[address];
  return (
    answer?.source.inferred === true &&
    answer.status === 'filled' &&
    answers[rootOf(address)]?.status !== 'held'
  );
}

/** The answers that count for progress, and may not leave the conversation yet. They are in asking order. */
export function inferredAnswers(workflow: Workflow, state: State): { field: string; value: Json }[] {
  const inferred = Object.keys(state.answers).filter((address) => isUnconfirmed(state, address));
  if (inferred.length === 0) return [];
  const byRoot = groupBy(inferred, rootOf);
  return [...workflow.fields.keys()]
    .flatMap((root) => byRoot.get(root) ?? [])
    .map((field) => ({ field, value: state.answers[field]?.value ?? null }));
}

export const areConfirmed = (state: State, fields: readonly Field[]) =>
  !fields.some((field) => state.answers[field.address]?.status === 'filled' && isInferred(state, field));

export const withoutInferred = (state: State): State => ({
  ...state,
  answers: Object.fromEntries(Object.entries(state.answers).filter(([, { source }]) => !source.inferred)),
});
