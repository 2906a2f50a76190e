import { filledAnswers, isUnderWay, noAnswers, setAnswer, validate } from '@/lib/core/answers';
import type { Answers } from '@/lib/core/definition/definition';
import type { Field } from '@/lib/core/definition/workflow';
import type { Fault } from '@/lib/core/faults';
import { areConfirmed } from '@/lib/core/inferred';
import type { Json } from '@/lib/core/json';
import { goalStatuses, type State } from '@/lib/core/state';
import { reconcileApprovals } from './approvals';
import type { Draft } from './draft';
import { setBlockingFaults } from './fault-operations';
import { reconcileFlags } from './flag-causes';
import { areComplete, passesCheckpoint } from './hooks';
import { reconcileItems } from './item-status';
import { reconcileProgram } from './program';
import { reconcileTodos } from './todos';

/**
 * Compares the state with the definition and records what follows. Running it twice adds nothing.
 * If any of the definition's functions fails, only that is recorded: a guess could complete a form, and run its hook.
 */
export function reconcile(draft: Draft): void {
  const { followed, faults } = rehearse(draft);
  if (faults.length === 0) draft.keep(followed);
  setBlockingFaults(draft, faults);
}

/** The state as it would stand if the batch ended here. */
export const preview = (draft: Draft): State => rehearse(draft).followed.state;

export const blockingFaults = (draft: Draft): Fault[] => rehearse(draft).faults;

function rehearse(draft: Draft): { followed: Draft; faults: Fault[] } {
  const { guard, unresolved } = draft.workflow;
  const followed = draft.fork();
  return { followed, faults: unresolved ? [unresolved] : guard.watch(() => follow(followed)).faults };
}

function follow(draft: Draft): void {
  reconcileAnswers(draft);
  const answers = filledAnswers(draft.workflow, draft.state);
  reconcileProgram(draft, answers);
  reconcileItems(draft, answers);
  reconcileForms(draft, answers);
  reconcileApprovals(draft, answers);
  reconcileFlags(draft, answers);
  reconcileTodos(draft);
}

type Standing = { status: 'filled' | 'held' } | { status: 'invalid'; problem: string };

function reconcileAnswers(draft: Draft): void {
  for (const [field, standing] of standings(draft)) {
    if (draft.state.answers[field]?.status === standing.status) continue;
    if (standing.status === 'invalid')
      draft.emit({ type: 'answer-invalidated', field, problem: standing.problem });
    else draft.emit({ type: standing.status === 'held' ? 'answer-held' : 'answer-restored', field });
  }
}

/**
 * Starts from no answers and lets each stored one in while its condition and rules hold, until
 * nothing moves. Holding cascades, and the result depends on the stored values alone.
 */
function standings({ workflow, state }: Draft): Map<string, Standing> {
  const stored = [...workflow.fields.values()].flatMap((field) => {
    const value = state.answers[field.address]?.value;
    return value === undefined ? [] : [{ field, value }];
  });
  const answers = noAnswers(workflow);
  const result = new Map<string, Standing>();
  // Conditions without a cycle settle within one pass for each answer.
  for (let pass = 0, moved = true; moved && pass <= stored.length; pass++) {
    moved = false;
    for (const { field, value } of stored) {
      const standing = standingOf(state, field, value, answers);
      moved ||= result.get(field.address)?.status !== standing.status;
      result.set(field.address, standing);
      setAnswer(answers, field, standing.status === 'filled' ? value : undefined);
    }
  }
  return result;
}

function standingOf(state: State, field: Field, value: Json, answers: Answers): Standing {
  if (state.forms[field.form] === 'abandoned' || !field.when(answers)) return { status: 'held' };
  const parsed = validate(field, value);
  const problem = parsed.ok ? field.check?.(value, answers) : parsed.refusal.message;
  return problem ? { status: 'invalid', problem } : { status: 'filled' };
}

function reconcileForms(draft: Draft, answers: Answers): void {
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
