import type { Workflow } from '@/lib/core/definition/workflow';
import { factByKey } from '@/lib/core/facts/facts';
import { filledAnswers, isUnderWay, validate } from '@/lib/core/forms/answers';
import type { OperationOf } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import type { Question } from '@/lib/core/turns/events';

/** An answer that a pin suggests. It is proposed when its turn comes, and never saved without a yes. */
export interface Wish {
  operation: OperationOf<'answer'>;
  /** The pin's words. */
  text: string;
}

/**
 * Proposes one form's wishes in place of the first open question that they answer. One for an optional
 * field, which is never asked for, is due once the asking has passed it.
 */
export function wishQuestion(
  workflow: Workflow,
  state: State,
  open: readonly Question[],
): Question | undefined {
  const [next] = open;
  if (next?.flagId || !state.proposed.some(({ wish }) => wish)) return undefined;
  const answers = filledAnswers(workflow, state);
  const fields = [...workflow.fields.values()];
  const wishes = fields.flatMap((field) => {
    const { operation } =
      state.proposed.find(
        (each) => each.wish && each.operation.type === 'answer' && each.operation.field === field.address,
      ) ?? {};
    if (operation?.type !== 'answer' || factByKey(state, field.factKey)) return [];
    const isWanted = field.required
      ? open.some((question) => question.field === field.address)
      : isUnderWay(state, field.form) && field.when(answers);
    const fits = isWanted && validate(field, operation.value).ok && !field.check?.(operation.value, answers);
    return fits ? { field, operation } : [];
  });
  const reached = fields.findIndex(({ address }) => address === next?.field);
  const due = wishes.find(({ field }) =>
    field.required ? field.address === next?.field : reached === -1 || fields.indexOf(field) < reached,
  );
  const together = wishes.filter(({ field }) => field.form === due?.field.form);
  return (
    due && { field: due.field.address, confirm: together.map(({ operation }) => operation), isWish: true }
  );
}
