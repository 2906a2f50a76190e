import type { Json } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import type { Field } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { goalStatuses } from '@/lib/core/goals/goals';
import type { State } from '@/lib/core/state';
import { isUnderWay, noAnswers, setAnswer, validate } from './answers';
import type { Validity } from './events';
import { areComplete, passesCheckpoint } from './hooks';
import { areConfirmed } from './inferred';

export function reconcileAnswers(draft: Draft): void {
  for (const [field, validity] of validities(draft)) {
    if (draft.state.answers[field]?.status === validity.status) continue;
    if (validity.status === 'invalid')
      draft.emit({ type: 'answer-invalidated', field, problem: validity.problem });
    else draft.emit({ type: validity.status === 'held' ? 'answer-held' : 'answer-restored', field });
  }
}

/**
 * Starts from no answers and lets each stored one in while its condition and rules hold, until
 * nothing moves. Holding cascades, and the result depends on the stored values alone.
 */
function validities({ workflow, state }: Draft): Map<string, Validity> {
  const stored = [...workflow.fields.values()].flatMap((field) => {
    const value = state.answers[field.address]?.value;
    return value === undefined ? [] : [{ field, value }];
  });
  const answers = noAnswers(workflow);
  const result = new Map<string, Validity>();
  // Conditions without a cycle settle within one pass for each answer.
  for (let pass = 0, moved = true; moved && pass <= stored.length; pass++) {
    moved = false;
    for (const { field, value } of stored) {
      const validity = validityOf(state, field, value, answers);
      moved ||= result.get(field.address)?.status !== validity.status;
      result.set(field.address, validity);
      setAnswer(answers, field, validity.status === 'filled' ? value : undefined);
    }
  }
  return result;
}

function validityOf(state: State, field: Field, value: Json, answers: Answers): Validity {
  if (state.forms[field.form] === 'abandoned' || !field.when(answers)) return { status: 'held' };
  const parsed = validate(field, value);
  const problem = parsed.ok ? field.check?.(value, answers) : parsed.refusal.message;
  return problem ? { status: 'invalid', problem } : { status: 'filled' };
}

export function reconcileForms(draft: Draft, answers: Answers): void {
  const goals = goalStatuses(draft.state);
  for (const definition of draft.workflow.forms.values()) {
    const { key: form, starts, steps } = definition;
    const isDue = starts !== 'byCommand' && (starts?.(answers, goals) ?? true);
    if (!draft.state.forms[form] && isDue) draft.emit({ type: 'form-started', form });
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
