import { sameValue } from '@/lib/core/base/json';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { isList, type ListField } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { filledAnswers, validate } from '@/lib/core/forms/answers';
import type { Operation } from '@/lib/core/operations';
import { unseal } from '@/lib/core/sensitive/seals';
import type { State } from '@/lib/core/state';
import { placeInList } from './addresses';
import { entriesOf } from './entries';

/**
 * The writes to one entry, if they have put their list against a rule across entries. To have too few
 * breaks no rule yet, and nor does a removal: the list is then asked for.
 */
export function entryAgainstRules(
  { workflow, state: before }: Draft,
  after: State,
  writes: readonly Operation[],
): { operations: Operation[]; refusal: Refusal } | undefined {
  for (const field of workflow.fields.values()) {
    const [was, is] = [before.answers[field.address], after.answers[field.address]];
    if (!isList(field) || is?.status !== 'invalid' || !Array.isArray(is.value)) continue;
    if (is.value.length < field.list.min || (was?.status === 'invalid' && was.problem === is.problem))
      continue;
    const idOf = (write: Operation) => {
      const place = write.type === 'answer' ? placeInList(write.field) : undefined;
      return place?.list === field.address ? place.id : undefined;
    };
    const ids = [...new Set(writes.flatMap((write) => idOf(write) ?? []))];
    const culprit = ids.findLast((id) => isSoundWithout({ workflow, state: after }, field, id)) ?? ids.at(-1);
    if (culprit)
      return {
        operations: writes.filter((write) => idOf(write) === culprit),
        refusal: refuse('invalid-value', is.problem),
      };
  }
}

function isSoundWithout(
  { workflow, state }: Pick<Draft, 'workflow' | 'state'>,
  field: ListField,
  id: string,
): boolean {
  const entries = [state.answers[field.address]?.value ?? []].flat();
  const suspect = entriesOf(state, field).find((entry) => entry.id === id);
  const index = entries.findIndex((entry) => sameValue(entry, suspect?.values));
  const rest = entries.filter((_, at) => at !== index);
  return (
    validate(field, unseal(rest, state.vault)).ok && !field.check?.(rest, filledAnswers(workflow, state))
  );
}
