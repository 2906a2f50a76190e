import { sameValue } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import type { Refusal } from '@/lib/core/base/refusal';
import { refuse } from '@/lib/core/base/refusal';
import { mayBeDropped } from '@/lib/core/base/settled';
import { obstaclesTo } from '@/lib/core/catalogues/obstacles';
import type { Action } from '@/lib/core/definition/workflow';
import { withIngredients } from '@/lib/core/derived/ingredients';
import type { Draft } from '@/lib/core/draft';
import { queueEffect } from '@/lib/core/effects/queue';
import { flagOnInput } from '@/lib/core/flags/flags';
import { recordAnswer } from '@/lib/core/forms/answer-operations';
import { fieldAt } from '@/lib/core/forms/field-at';
import { inferredAnswers } from '@/lib/core/forms/inferred';
import type { Grounds } from '@/lib/core/grounding/grounding';
import type { OperationOf } from '@/lib/core/operations';
import { preview } from '@/lib/core/reconcile';
import { actionAt, actionsOf } from '@/lib/core/requests/actions';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { sceneOf } from '@/lib/core/views/scene';
import type { Approval } from './events';
import { isSent, mayAskAgain, progressOf } from './requests';
import { decideToolRequest } from './tool-operations';
import { isToolRequest } from './tool-requests';

const NO_SUCH_REQUEST = refuse('not-found', 'There is no such request for permission.');

/** After a refusal or a failure. It only lets the request be raised again, and sends nothing. */
export function askAgain(draft: Draft, { action: key }: OperationOf<'ask-again'>): Refusal | undefined {
  const action = actionAt(draft, key);
  if (!action)
    return refuse(
      'unknown-target',
      `There is no action "${key}".`,
      actionsOf(draft).map((each) => each.key),
    );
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
  const { actor } = draft.context;
  if (actor.kind === 'model')
    return refuse('policy', `Only the ${draft.workflow.people.traveler} can give permission, on the card.`);
  const approval = draft.state.approvals.find(({ id }) => id === approvalId);
  const action = actionAt(draft, approval?.action);
  if (!approval && mayBeDropped(approvalId, 'approval', draft.state.approvals))
    return refuse('stale', 'That request is no longer open, as a newer one has taken its place.');
  if (!approval || !(action || approval.tool)) return NO_SUCH_REQUEST;
  if (approval.status === (granted ? 'granted' : 'denied')) return;
  if (approval.status === 'withdrawn')
    return refuse('stale', 'The details have changed since, so this request was withdrawn.');
  if (approval.status !== 'pending')
    return refuse('stale', `This request has been ${approval.status} already.`);
  if (isToolRequest(approval)) return decideToolRequest(draft, approval, granted);
  return action ? decideAction(draft, action, approval, granted, grounds) : NO_SUCH_REQUEST;
}

function decideAction(
  draft: Draft,
  action: Action,
  { id: approvalId, inputs }: Approval,
  granted: boolean,
  grounds: Grounds,
): Refusal | undefined {
  const { outlets } = draft.context;
  const refusal = granted
    ? (checkStillStands(draft, action, inputs) ?? confirmInputs(draft, action, grounds))
    : undefined;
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
  if (outlets?.webhook) queueEffect(draft, { kind: 'webhook', inboxId, action: action.key, tag, inputs });
}

/** Prices and openings change with no answer changing. */
function checkStillStands(
  draft: Draft,
  { inputs: addresses }: Action,
  inputs: Approval['inputs'],
): Refusal | undefined {
  const { workflow, state, context } = draft;
  const [obstacle] = obstaclesTo(sceneOf(workflow, state, context.now), addresses);
  if (obstacle) return refuse('not-possible', obstacle.message);
  const isRepriced = addresses.some(
    (address) =>
      state.answers[address]?.derivation &&
      !sameValue(preview(draft).answers[address]?.value, inputs[address]) &&
      inputs[address] !== undefined,
  );
  return isRepriced
    ? refuse('stale', 'The figures have changed since, so nothing was sent. Please check the new request.')
    : undefined;
}

/** The card shows every input, so allowing it confirms those that were inferred. It settles no flag. */
export function confirmInputs(draft: Draft, action: Action, grounds: Grounds): Refusal | undefined {
  const { workflow, state } = draft;
  const inputs = withIngredients(state, action.inputs);
  const flagged = fieldAt(draft, flagOnInput(state, inputs)?.target);
  if (flagged)
    return refuse(
      'flagged',
      `The ${midSentence(flagged.label)} is in doubt, so that has to be settled first.`,
    );
  for (const answer of inferredAnswers(workflow, state).filter(({ field }) => inputs.includes(field))) {
    const refusal = recordAnswer(draft, { type: 'answer', ...answer }, grounds);
    if (refusal) return refusal;
  }
}
