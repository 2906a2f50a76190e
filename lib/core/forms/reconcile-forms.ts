import type { Answers } from '@/lib/core/definition/definition';
import type { Draft } from '@/lib/core/draft';
import { goalStatuses } from '@/lib/core/goals/goals';
import { isUnderWay } from './answers';
import { areComplete, passesCheckpoint } from './hooks';
import { areConfirmed } from './inferred';

/** Says whether it started any. */
export function startForms(draft: Draft, answers: Answers): boolean {
  const goals = goalStatuses(draft.state);
  const due = [...draft.workflow.forms.values()].filter(
    ({ key, starts }) =>
      starts !== 'byCommand' && (starts?.(answers, goals) ?? true) && !draft.state.forms[key],
  );
  for (const { key: form } of due) draft.emit({ type: 'form-started', form });
  return due.length > 0;
}

export function reconcileForms(draft: Draft, answers: Answers): void {
  for (const definition of draft.workflow.forms.values()) {
    const { key: form, steps } = definition;
    if (!isUnderWay(draft.state, form)) continue;

    const fields = steps.flatMap((step) => step.fields);
    const wasComplete = draft.state.forms[form] === 'complete';
    const isComplete =
      areComplete(draft.state, fields, answers) &&
      passesCheckpoint(draft, definition, answers) &&
      (wasComplete || areConfirmed(draft.state, fields));
    if (isComplete !== wasComplete) {
      draft.emit({ type: isComplete ? 'form-completed' : 'form-reopened', form });
    }
  }
}
