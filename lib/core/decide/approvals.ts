import type { OperationOf } from '@/lib/core/commands';
import type { Answers } from '@/lib/core/definition/definition';
import { type Action, answerOf } from '@/lib/core/definition/workflow';
import { speaksForTraveler } from '@/lib/core/edit-history';
import { flagOnInput } from '@/lib/core/flags';
import { inferredAnswers } from '@/lib/core/inferred';
import { sameValue } from '@/lib/core/json';
import { midSentence } from '@/lib/core/prose';
import { openQuestions } from '@/lib/core/questions';
import { type Refusal, refuse } from '@/lib/core/refusal';
import { type Approval, isSent, mayAskAgain, progressOf } from '@/lib/core/requests';
import { mayBeDropped } from '@/lib/core/settled';
import { recordAnswer } from './answer-operations';
import type { Draft } from './draft';
import type { Grounds } from './grounding';
import { queueEffect } from './outbox';

export function inputsOf({ inputs }: Action, answers: Answers): Approval['inputs'] {
  return Object.fromEntries(inputs.map((field) => [field, answerOf(answers, field)]));
}

/** Asks for permission once an action has all its inputs, and withdraws the request if they change. */
export function reconcileApprovals(draft: Draft, answers: Answers): void {
  for (const action of draft.workflow.actions.values()) {
    const progress = progressOf(draft.state, action.key);
    if (isSent(progress?.stage)) continue;
    const inputs = inputsOf(action, answers);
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
  const missing = action.inputs.filter((field) => inputs[field] === undefined);
  const putOff = state.asking.putOff.flatMap((target) => workflow.items.get(target)?.answers ?? target);
  return (
    missing.length > 0 &&
    openQuestions(workflow, state).some(
      ({ field = '' }) => missing.includes(field) && !putOff.includes(field),
    )
  );
}

/** A checkpoint that has not run yet, as its form has other questions open, has not been passed either. */
function awaitsCheckpoint({ workflow, state }: Draft, inputs: Approval['inputs'], answers: Answers): boolean {
  return Object.keys(inputs).some((field) => {
    if (inputs[field] === undefined) return false;
    const form = workflow.fields.get(field)?.form ?? '';
    const { status, values } = state.checkpoints[form] ?? {};
    return workflow.forms.get(form)?.checkpoint && !(status === 'passed' && sameValue(values, answers[form]));
  });
}

/** After a refusal or a failure. It only lets the request be raised again, and sends nothing. */
export function askAgain(draft: Draft, { action: key }: OperationOf<'ask-again'>): Refusal | undefined {
  const { actions } = draft.workflow;
  const action = actions.get(key);
  if (!action) return refuse('unknown-target', `There is no action "${key}".`, actions.keys());
  const progress = progressOf(draft.state, key);
  if (isSent(progress?.stage)) {
    return refuse(
      'not-possible',
      `Your ${midSentence(action.title)} has been requested already, and is not sent twice.`,
    );
  }
  const { failed } = action.outcomes ?? {};
  if (progress?.stage === 'failed' && failed?.final && speaksForTraveler(draft.context.actor))
    return refuse('policy', `${failed.text} The same details can’t be sent again.`);
  if (progress && mayAskAgain(progress.stage))
    draft.emit({ type: 'approval-outdated', approvalId: progress.approval.id });
}

export function decideApproval(
  draft: Draft,
  { approvalId, granted }: OperationOf<'decide-approval'>,
  grounds: Grounds,
): Refusal | undefined {
  const { actor, outlets } = draft.context;
  if (actor.kind === 'model')
    return refuse('policy', `Only the ${draft.workflow.people.traveler} can give permission, on the card.`);
  const approval = draft.state.approvals.find(({ id }) => id === approvalId);
  const action = draft.workflow.actions.get(approval?.action ?? '');
  if (!approval && mayBeDropped(approvalId, 'approval', draft.state.approvals))
    return refuse('stale', 'That request is no longer open, as a newer one has taken its place.');
  if (!approval || !action) return refuse('not-found', 'There is no such request for permission.');
  if (approval.status === (granted ? 'granted' : 'denied')) return;
  if (approval.status === 'withdrawn')
    return refuse('stale', 'The details have changed since, so this request was withdrawn.');
  if (approval.status !== 'pending')
    return refuse('stale', `This request has been ${approval.status} already.`);

  const refusal = granted ? confirmInputs(draft, action, grounds) : undefined;
  if (refusal) return refusal;
  draft.emit({ type: 'approval-decided', approvalId, action: action.key, granted });
  if (!granted) return;
  const { tag, title: text, completes: item } = action;
  const inboxId = draft.nextId('inbox');
  draft.emit({
    type: 'inbox-posted',
    inboxId,
    tag,
    text,
    blocking: true,
    item,
    approvalId,
    viaWebhook: outlets?.webhook || undefined,
  });
  if (outlets?.webhook)
    queueEffect(draft, { kind: 'webhook', inboxId, action: action.key, tag, inputs: approval.inputs });
}

/** The card shows every input, so allowing it confirms those that were inferred. It settles no flag. */
function confirmInputs(draft: Draft, action: Action, grounds: Grounds): Refusal | undefined {
  const { workflow, state } = draft;
  const flagged = workflow.fields.get(flagOnInput(state, action.inputs)?.target ?? '');
  if (flagged)
    return refuse(
      'flagged',
      `The ${midSentence(flagged.label)} is in doubt, so that has to be settled first.`,
    );
  for (const answer of inferredAnswers(workflow, state).filter(({ field }) =>
    action.inputs.includes(field),
  )) {
    const refusal = recordAnswer(draft, { type: 'answer', ...answer }, grounds);
    if (refusal) return refusal;
  }
}
