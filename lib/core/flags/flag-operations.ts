import { type Json, sameValue } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import type { Source } from '@/lib/core/base/provenance';
import { ok, type Refusal, type Result, refuse, refused } from '@/lib/core/base/refusal';
import { mayBeDropped } from '@/lib/core/base/settled';
import type { Field } from '@/lib/core/definition/workflow';
import { handBack } from '@/lib/core/desk/takeover';
import type { Draft } from '@/lib/core/draft';
import { queueEmail } from '@/lib/core/effects/email';
import { dropDelivery } from '@/lib/core/effects/queue';
import { evidenceOf } from '@/lib/core/facts/evidence';
import { keepAsFact } from '@/lib/core/facts/fact-operations';
import { factByKey } from '@/lib/core/facts/facts';
import { recordAnswer, retractAnswer } from '@/lib/core/forms/answer-operations';
import { filledAnswers, validate } from '@/lib/core/forms/answers';
import { checkAgainstToday } from '@/lib/core/forms/check-date';
import { fieldAt } from '@/lib/core/forms/field-at';
import type { Grounds } from '@/lib/core/grounding/grounding';
import { verdictOn } from '@/lib/core/grounding/verdicts';
import type { OperationOf } from '@/lib/core/operations';
import { preview } from '@/lib/core/reconcile';
import { actionCompleting, itemAt } from '@/lib/core/requests/actions';
import { inputsOf } from '@/lib/core/requests/approvals';
import { isSent, progressOf } from '@/lib/core/requests/requests';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { tellResolution, tellWhoSettled } from '@/lib/core/views/reviews';
import { sceneOf } from '@/lib/core/views/scene';
import type { Choice, Flag } from './events';
import { editableFields, isOnField, openFlags } from './flags';

/** Of two people who settle one flag, the second is told who did, and changes nothing. */
export function checkFlagIsOpen({ workflow, state, context }: Draft, flagId: string): Refusal | undefined {
  const flag = state.flags.find(({ id }) => id === flagId);
  if (!flag && mayBeDropped(flagId, 'flag', state.flags))
    return refuse('stale', 'This was settled long ago.');
  if (!flag) return refuse('not-found', 'There is no such flag.');
  if (flag.status === 'open') return;
  return refuse(
    'stale',
    `This was settled already.${speaksForTraveler(context.actor) ? '' : ` ${tellWhoSettled(flag, workflow.people)}`}`,
  );
}

export function resolveFlag(
  draft: Draft,
  operation: OperationOf<'resolve-flag'>,
  grounds: Grounds,
): Refusal | undefined {
  const { flagId, resolution, values } = operation;
  const { workflow, state, context } = draft;
  const isTraveler = speaksForTraveler(context.actor);
  const found = openFlags(state).find(({ id }) => id === flagId);
  if (!found) return checkFlagIsOpen(draft, flagId);
  if (isTraveler && found.settledBy === 'operator')
    return refuse('policy', 'Someone on our team has to check this.');
  if (resolution === 'cancel' && found.cause !== 'inputs')
    return refuse('invalid-value', 'Only a booking whose details have changed can be cancelled here.');
  const reason = (operation.reason ?? grounds.source.quote ?? '').trim();
  if (!reason) return refuse('invalid-value', 'Resolving a flag needs a reason.');
  const field = isOnField(found) ? fieldAt(draft, found.target) : undefined;
  const misread = field && checkWords(draft, field, found, resolution, grounds);
  if (misread) return misread;

  draft.emit({ type: 'flag-resolved', flagId, resolution, reason });
  const flag = values && resolution === 'accept' ? edit(draft, found, values, grounds) : ok(found);
  if (!flag.ok) return flag.refusal;
  if (!isTraveler) {
    const text = tellResolution(sceneOf(workflow, state, context.now), flag.value, resolution);
    draft.emit({ type: 'news-posted', news: { text } });
    queueEmail(draft, text);
    if (state.takeover?.flagId === flagId && !state.takeover.isOwedAnswer) handBack(draft);
  }

  if (!field) return resolution === 'keep' ? undefined : settleItem(draft, found, resolution, grounds);
  if (found.cause === 'contradiction') return endContradiction(draft, field, flag.value, resolution, grounds);
  if (found.cause === 'outnumbered' && resolution === 'accept' && !values)
    return raiseCount(draft, field, found, grounds);
  if (found.cause === 'unheard' && !(values && resolution === 'accept'))
    return endDoubt(draft, field, found, resolution, grounds);
  return resolution === 'accept' && !values ? acceptForAnswer(draft, field, found, grounds) : undefined;
}

/** Writes a third value for the fields in question, and returns the flag with those as its new side. */
function edit(draft: Draft, flag: Flag, values: Record<string, Json>, grounds: Grounds): Result<Flag> {
  const fields = editableFields(flag);
  if (Object.keys(values).length === 0) return refused('invalid-value', 'An edit needs a value.', fields);
  for (const [field, value] of Object.entries(values)) {
    if (!fields.includes(field))
      return refused('unknown-target', `"${field}" is not part of this flag.`, fields);
    if (flag.cause === 'evidence' && sameValue(value, flag.differences[0]?.before))
      return refused('invalid-value', 'That is the old value. Keep it instead.');
    const refusal = recordAnswer(draft, { type: 'answer', field, value }, grounds);
    if (refusal) return { ok: false, refusal };
  }
  const { answers } = preview(draft);
  const invalid = Object.keys(values)
    .map((field) => answers[field])
    .find((answer) => answer?.status === 'invalid');
  if (invalid) return refused('invalid-value', invalid.problem);
  const differences = flag.differences.flatMap((each) =>
    each.field ? { ...each, after: answers[each.field]?.value } : [],
  );
  return ok({ ...flag, differences });
}

/** A model settles a flag with words that answer its question, or that name the value. */
function checkWords(
  draft: Draft,
  field: Field,
  { id, differences }: Flag,
  resolution: Choice,
  grounds: Grounds,
): Refusal | undefined {
  const { quote } = grounds.source;
  if (quote === undefined || draft.context.isBuiltin) return;
  const [before, after] = [differences[0]?.before, differences[0]?.after].map((value) =>
    value === undefined ? 'inferred' : verdictOn(draft, { field, value }, grounds).is,
  );
  const isOpenQuestion = grounds.answering?.flagId === id;
  const settles =
    resolution === 'keep'
      ? before === 'checked' || (isOpenQuestion && after !== 'checked')
      : after === 'checked' || (isOpenQuestion && after === 'inferred');
  if (settles) return;
  return refuse('contradicts-quote', `“${quote}” doesn't settle the ${midSentence(field.label)} that way.`);
}

/** Either the answer goes back to what was verified, or the fact follows the answer. */
function endContradiction(
  draft: Draft,
  field: Field,
  flag: Flag,
  resolution: Choice,
  { source, today }: Grounds,
): undefined {
  const { before = null, after = null } = flag.differences[0] ?? {};
  if (resolution === 'keep')
    draft.emit({ type: 'answer-recorded', field: field.address, value: before, source });
  else keepAsFact(draft, field, { value: after, status: 'stated', source }, today);
}

/** Either the answer gets words that vouch for it, or the field goes back to what it was. */
function endDoubt(
  draft: Draft,
  field: Field,
  flag: Flag,
  resolution: Choice,
  grounds: Grounds,
): Refusal | undefined {
  const { before, after = null } = flag.differences[0] ?? {};
  const source = { ...grounds.source, proposalId: grounds.answering?.replyId };
  if (resolution === 'keep' && before === undefined)
    return retractAnswer(draft, { field: field.address }, grounds);
  const value = resolution === 'keep' ? (before ?? null) : after;
  draft.emit({ type: 'answer-recorded', field: field.address, value, source });
  if (factByKey(draft.state, field.factKey))
    keepAsFact(draft, field, { value, status: 'stated', source }, grounds.today);
}

function raiseCount(
  draft: Draft,
  field: Field,
  { differences }: Flag,
  grounds: Grounds,
): Refusal | undefined {
  const value = validate(field, differences[0]?.after ?? null);
  if (!value.ok) return value.refusal;
  const source = { ...grounds.source, proposalId: grounds.answering?.replyId };
  draft.emit({ type: 'answer-recorded', field: field.address, value: value.value, source });
  if (factByKey(draft.state, field.factKey))
    keepAsFact(draft, field, { value: value.value, status: 'stated', source }, grounds.today);
}

/** Takes the evidence's new value. Where it has none, the answer goes, to be asked for afresh. */
function acceptForAnswer(draft: Draft, field: Field, flag: Flag, grounds: Grounds): Refusal | undefined {
  const { workflow, state } = draft;
  const value = flag.differences[0]?.after;
  const { evidence } = state.answers[field.address]?.source ?? {};
  const fact = evidence
    ? state.facts.find(({ id }) => id === evidence.factId)
    : factByKey(state, field.factKey);
  if (value === undefined || !fact) {
    draft.emit({ type: 'answer-retracted', field: field.address, source: grounds.source });
    return;
  }
  const problem = field.check?.(value, filledAnswers(workflow, state));
  const source: Source = {
    ...grounds.source,
    evidence: evidenceOf(fact),
    proposalId: grounds.answering?.replyId,
  };
  if (verdictOn(draft, { field, value }, grounds).is !== 'checked') source.inferred = true;
  draft.emit({ type: 'answer-recorded', field: field.address, value, source });
  return problem ? refuse('invalid-value', problem) : checkAgainstToday(field, value, grounds);
}

/** Records what a person has agreed with the supplier. Nothing is sent. */
function settleItem(
  draft: Draft,
  { target, cause }: Flag,
  resolution: Choice,
  { source }: Grounds,
): undefined {
  const { workflow, state } = draft;
  const action = actionCompleting(draft, target);
  const { approval, request, stage } = (action && progressOf(state, action.key)) ?? {};
  // What has not gone out yet holds the old details.
  dropDelivery(draft, request?.id);
  const isCancelled = cause === 'unwanted' || resolution === 'cancel';
  if (cause === 'inputs' && action && !isCancelled) {
    const inputs = inputsOf(action, filledAnswers(workflow, state), state);
    if (approval && isSent(stage)) draft.emit({ type: 'approval-amended', approvalId: approval.id, inputs });
    else draft.emit({ type: 'action-attested', action: action.key, inputs });
    return;
  }

  const fact = factByKey(state, itemAt(draft, target)?.verifiedBy);
  if (isCancelled) {
    if (fact) draft.emit({ type: 'fact-retracted', factId: fact.id, source });
    if (request?.status === 'pending')
      draft.emit({ type: 'inbox-resolved', inboxId: request.id, outcome: 'failure', response: 'Cancelled' });
  }
  const stillStands = cause === 'evidence' && fact?.status === 'verified';
  if (approval && !stillStands) draft.emit({ type: 'approval-outdated', approvalId: approval.id });
  // With its link gone, the item is assessed afresh against the evidence as it now is.
  draft.emit({ type: 'item-changed', item: target, status: 'pending', links: [] });
}
