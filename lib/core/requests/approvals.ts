import { sameValue } from '@/lib/core/base/json';
import type { Answers } from '@/lib/core/definition/definition';
import { type Action, answerOf } from '@/lib/core/definition/workflow';
import { awaitedLookUps } from '@/lib/core/derived/look-ups';
import type { Draft } from '@/lib/core/draft';
import type { Answer } from '@/lib/core/forms/events';
import { placeInList, rootOf } from '@/lib/core/lists/addresses';
import { actionsOf } from '@/lib/core/requests/actions';
import type { State } from '@/lib/core/state';
import { openQuestions } from '@/lib/core/turns/questions';
import type { Approval } from './events';
import { isSent, progressOf } from './requests';

export function inputsOf({ inputs }: Action, answers: Answers, state: State): Approval['inputs'] {
  const inEntry = (answer?: Answer) => (answer?.status === 'filled' ? answer.value : undefined);
  return Object.fromEntries(
    inputs.map((field) => [
      field,
      placeInList(field) ? inEntry(state.answers[field]) : answerOf(answers, field),
    ]),
  );
}

/** Asks for permission once an action has all its inputs, and withdraws the request if they change. */
export function reconcileApprovals(draft: Draft, answers: Answers): void {
  for (const action of actionsOf(draft)) {
    const progress = progressOf(draft.state, action.key);
    if (isSent(progress?.stage)) continue;
    const inputs = inputsOf(action, answers, draft.state);
    const status = draft.state.items[action.completes]?.status;
    const isAttested = draft.state.attested[action.key] !== undefined;
    if (isAttested ? status !== 'done' : status === 'done' && action.when(answers)) {
      draft.emit({ type: 'action-attested', action: action.key, inputs: isAttested ? undefined : inputs });
    }

    const isDue =
      status === 'pending' &&
      !draft.state.ended &&
      action.when(answers) &&
      action.neededInputs.every((field) => inputs[field] !== undefined) &&
      !awaitsAnswer(draft, action, inputs) &&
      !awaitsCheckpoint(draft, inputs, answers);
    if (progress && isDue && sameValue(progress.approval.inputs, inputs)) continue;

    if (progress) {
      const type = progress.stage === 'awaiting-permission' ? 'approval-withdrawn' : 'approval-outdated';
      draft.emit({ type, approvalId: progress.approval.id });
    }
    if (isDue)
      draft.emit({
        type: 'approval-requested',
        approvalId: draft.nextId('approval'),
        action: action.key,
        inputs,
      });
  }
}

/** An optional input holds the card back until it is answered or put off, so that it isn't sent a moment too soon. */
function awaitsAnswer({ workflow, state }: Draft, action: Action, inputs: Approval['inputs']): boolean {
  const missing = action.inputs.filter(
    (field) => inputs[field] === undefined || state.answers[field]?.derivation?.waitsFor?.length,
  );
  if (awaitedLookUps(state).some((field) => missing.includes(field))) return true;
  const putOff = state.asking.putOff.flatMap((target) => workflow.items.get(target)?.answers ?? target);
  return (
    missing.length > 0 &&
    openQuestions(workflow, state).some(
      ({ field = '' }) =>
        [field, rootOf(field)].some((each) => missing.includes(each)) && !putOff.includes(rootOf(field)),
    )
  );
}

/** A checkpoint that has not run yet, as its form has other questions open, has not been passed either. */
function awaitsCheckpoint({ workflow, state }: Draft, inputs: Approval['inputs'], answers: Answers): boolean {
  return Object.keys(inputs).some((field) => {
    if (inputs[field] === undefined) return false;
    const form = workflow.fields.get(rootOf(field))?.form ?? '';
    const { status, values } = state.checkpoints[form] ?? {};
    return workflow.forms.get(form)?.checkpoint && !(status === 'passed' && sameValue(values, answers[form]));
  });
}
