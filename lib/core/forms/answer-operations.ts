import { type Json, sameValue } from '@/lib/core/base/json';
import { capitalise, listOf, midSentence } from '@/lib/core/base/prose';
import type { Source } from '@/lib/core/base/provenance';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { standInField } from '@/lib/core/definition/compile-field';
import type { Field } from '@/lib/core/definition/workflow';
import { isList } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import { evidenceOf, isStrongEnough } from '@/lib/core/facts/evidence';
import { keepAsFact } from '@/lib/core/facts/fact-operations';
import { factByKey } from '@/lib/core/facts/facts';
import { isAttachedFile } from '@/lib/core/files/events';
import { proposeTheRest } from '@/lib/core/files/propose-the-rest';
import { openFlags } from '@/lib/core/flags/flags';
import { fieldAt } from '@/lib/core/forms/field-at';
import { checkFresh, type Grounds } from '@/lib/core/grounding/grounding';
import type { Verdict } from '@/lib/core/grounding/judge';
import { isSameProposal, proposalFromFile, targetOf } from '@/lib/core/grounding/proposals';
import { citationIn, isPutForward, propose, withdrawProposals } from '@/lib/core/grounding/propose';
import { refusalOf, verdictOn } from '@/lib/core/grounding/verdicts';
import { placeInList, rootOf } from '@/lib/core/lists/addresses';
import { beginEntry, checkEntry, removeEntries } from '@/lib/core/lists/entry-operations';
import { checkWhole } from '@/lib/core/lists/spread';
import { askToRemember, reachOf } from '@/lib/core/memory/identity-changes';
import type { OperationOf } from '@/lib/core/operations';
import { preview } from '@/lib/core/reconcile';
import { seal, validateSensitive, withoutValue } from '@/lib/core/sensitive/seal';
import { proposalFor } from '@/lib/core/turns/answering';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { filledAnswers, isUnderWay, validate } from './answers';
import { checkAgainstToday } from './check-date';
import { nameOfField, showValue } from './display';

export function recordAnswer(
  draft: Draft,
  operation: OperationOf<'answer'>,
  grounds: Grounds,
): Refusal | undefined {
  const field = fieldAt(draft, operation.field);
  if (!field) return unknownField(draft, operation.field);
  const barred = isList(field)
    ? (checkWhole(draft.state, field, operation) ?? ONE_AT_A_TIME)
    : (checkWritable(draft, field) ?? checkEntry(draft, field));
  if (barred) return barred;
  const { proposed } = draft.state;
  const current = draft.state.answers[field.address];
  const fact = factByKey(draft.state, field.factKey);

  const merged = merge(current?.value ?? fact?.value, operation);
  // To empty a list removes its answer. A required one with no answer yet is being answered with "none".
  const isNone =
    field.required && operation.mode !== 'remove' && (current?.value ?? fact?.value) === undefined;
  if (sameValue(merged, []) && !isNone) return retractAnswer(draft, operation, grounds);
  const parsed = field.sensitive ? validateSensitive(draft, field, merged) : validate(field, merged);
  if (!parsed.ok) return parsed.refusal;
  const value = seal(draft, field, parsed.value);

  const isRepeat = sameValue(current?.value, value);
  if (!isRepeat) {
    const refusal =
      checkFresh(current ?? fact, grounds, field.label) ??
      checkAgainstToday(field, parsed.value, grounds) ??
      checkAsNew(draft, field, value);
    if (refusal) return withoutValue(refusal, field, parsed.value, grounds.today);
  }
  const { mode, tentative: isTentative } = operation;
  const stated = mode && mode !== 'set' ? operation.value : value;
  const verdict = verdictOn(draft, { field, value: stated, mode, isTentative }, grounds);
  if (verdict.is === 'absent' || verdict.is === 'disputed')
    return contest(draft, { field, value, verdict }, grounds);
  const source = sourceOf(draft, { ...operation, value: stated }, grounds);
  if (source.file && verdict.is === 'inferred' && !source.proposalId) return UNCONFIRMED;
  // An entry that is added to a list or taken from it says nothing for the others.
  const isPartly = (current ?? fact)?.source.inferred && !sameValue(stated, value);
  if (verdict.is === 'inferred' || isPartly) source.inferred = true;

  if (operation.tentative) {
    if (!isRepeat) keepAsFact(draft, field, { value, status: 'tentative', source }, grounds.today);
    return;
  }
  const { scope, asks, once } = reachOf(draft, field, { ...operation, value }, grounds);
  if (once) source.once = true;
  // No fact stands for these while their form waits.
  const hasForm =
    field.entry ||
    field.isAside ||
    isUnderWay(draft.state, field.form) ||
    isUnderWay(preview(draft), field.form);
  const confirms = (current?.source.inferred && !source.inferred) || draft.state.unmatched?.[field.address];
  if (hasForm && (!isRepeat || confirms)) {
    beginEntry(draft, field, grounds);
    draft.emit({
      type: 'answer-recorded',
      field: field.address,
      value,
      source: withEvidence(draft, field, value, source),
    });
  }
  settleFlag(draft, field, isRepeat, source);
  withdrawProposals(draft, [field.address]);
  proposeTheRest(draft, field, value, proposed);
  if (!hasForm || field.shared || fact)
    keepAsFact(draft, field, { value, status: 'stated', scope, source }, grounds.today);
  if (asks && !source.inferred) askToRemember(draft, field, value);
}

/** Also turns down a hedged or proposed value, so that it is not put forward again. */
export function retractAnswer(
  draft: Draft,
  operation: { field: string; once?: boolean },
  grounds: Grounds,
): Refusal | undefined {
  const root = draft.workflow.fields.get(rootOf(operation.field));
  const place = placeInList(operation.field);
  if (root && isList(root) && (place ? !place.key : operation.field === root.address))
    return (
      checkRemoval(draft, root, operation.field, grounds) ??
      removeEntries(draft, root, operation.field, grounds)
    );
  const isFormer = Object.hasOwn(draft.state.answers, operation.field);
  const field = fieldAt(draft, operation.field) ?? (isFormer && standInField(operation.field, undefined));
  if (!field) return unknownField(draft, operation.field);
  const barred = checkWritable(draft, field);
  if (barred) return barred;
  const { source } = grounds;
  const answer = draft.state.answers[field.address];
  const fact = factByKey(draft.state, field.factKey);
  const hasAnswer = answer?.value !== undefined;
  const hasFact = fact && fact.status !== 'verified';
  const hasProposal =
    draft.state.proposals?.[field.address] ??
    draft.state.proposed.find(({ operation }) => !hasAnswer && targetOf(operation) === field.address) ??
    (!answer && field.prepareFrom !== field.factKey && factByKey(draft.state, field.prepareFrom));
  if (!hasAnswer && !hasFact && !hasProposal) {
    return refuse(
      'not-possible',
      `There ${field.takes?.several ? 'are' : 'is'} no ${midSentence(field.label)} to remove.`,
    );
  }
  const stale = checkFresh(answer ?? fact, grounds, field.label);
  if (stale) return stale;

  const scope = operation.once && field.remembered ? 'conversation' : undefined;
  // An answer that is left empty is not filled from memory again.
  if (hasAnswer || hasProposal || scope)
    draft.emit({
      type: 'answer-retracted',
      field: field.address,
      source: { ...source, once: scope && true },
    });
  if (hasFact) draft.emit({ type: 'fact-retracted', factId: fact.id, scope, source });
}

/** A model may not remove an entry on words that are plainly about another. */
function checkRemoval(draft: Draft, field: Field, address: string, grounds: Grounds): Refusal | undefined {
  const verdict = verdictOn(draft, { field, value: address, mode: 'remove' }, grounds);
  return verdict.is === 'absent'
    ? refusalOf(verdict, field, `to remove ${address}`, grounds.source.quote)
    : undefined;
}

const UNCONFIRMED = refuse(
  'needs-confirmation',
  'That is from their file, and counts only once they have said yes to the question about it.',
);
const ONE_AT_A_TIME = refuse('invalid-value', 'A list is changed one entry at a time.');

function checkWritable(draft: Draft, field: Field): Refusal | undefined {
  const { derivation } = (field.compute && preview(draft).answers[field.address]) || {};
  if (!field.isReadOnly && !derivation) return undefined;
  const from = (field.lookUp?.from ?? derivation?.madeFrom ?? []).flatMap((address) => {
    const each = draft.workflow.fields.get(address);
    return each ? nameOfField(each) : [];
  });
  const how = `${field.lookUp ? 'looked up' : 'worked out'} from ${listOf(from) || 'other answers'}`;
  return refuse('policy', `${capitalise(nameOfField(field))} is ${how}, so it can’t be changed by itself.`);
}

/** An answer that repeats another field's fact goes with that fact, so a change to it is flagged. */
function withEvidence({ state }: Draft, field: Field, value: Json, source: Source): Source {
  const fact = field.prepareFrom === field.factKey ? undefined : factByKey(state, field.prepareFrom);
  return fact && isStrongEnough(field, fact) && sameValue(fact.value, value)
    ? { ...source, evidence: evidenceOf(fact) }
    : source;
}

/** Answering a flagged field settles its flag, also where the answer is the one that stood. */
function settleFlag(draft: Draft, field: Field, isRepeat: boolean, { quote }: Source): void {
  const flag = openFlags(draft.state).find(
    // One that was unheard lapses with the new answer, or opens again if that is unheard too.
    ({ target, settledBy, cause }) =>
      target === field.address && settledBy === 'traveler' && cause !== 'unheard',
  );
  const resolution = isRepeat ? 'keep' : 'accept';
  if (flag)
    draft.emit({
      type: 'flag-resolved',
      flagId: flag.id,
      resolution,
      reason: quote ?? 'It was answered again.',
    });
}

function merge(current: Json | undefined, { value, mode = 'set' }: OperationOf<'answer'>): Json {
  if (!Array.isArray(value)) return value;
  const kept = mode !== 'set' && Array.isArray(current) ? current : [];
  const isSame = (a: Json) => (b: Json) => (isAttachedFile(a) && isAttachedFile(b) ? a.id === b.id : a === b);
  return mode === 'remove'
    ? kept.filter((entry) => !value.some(isSame(entry)))
    : [...kept, ...value].filter((entry, index, all) => all.findIndex(isSame(entry)) === index);
}

function checkAsNew(draft: Draft, field: Field, value: Json): Refusal | undefined {
  const problem =
    value !== field.noPreference && field.checkNew?.(value, filledAnswers(draft.workflow, preview(draft)));
  return problem ? refuse('invalid-value', problem) : undefined;
}

/** Where the readers are sure of another value that could stand, neither side wins: the traveler chooses. */
function contest(
  draft: Draft,
  { field, value, verdict }: { field: Field; value: Json; verdict: Verdict },
  grounds: Grounds,
): Refusal | undefined {
  const rival = verdict.is === 'disputed' ? validate(field, verdict.reading) : undefined;
  const isOpen = rival?.ok && !checkAgainstToday(field, rival.value, grounds);
  const shown = showValue(field, value, grounds.today);
  const refusal = refusalOf(isOpen ? verdict : { is: 'absent' }, field, shown, grounds.source.quote);
  if (!isOpen) return refusal;
  for (const each of [rival.value, value])
    propose(draft, { type: 'answer', field: field.address, value: each }, grounds);
  draft.emit({ type: 'operation-refused', refusal: { ...refusal, target: field.address } });
}

/** A "yes" cites the proposal too. A tap has no words of its own, so it keeps those that it confirms. */
function sourceOf(
  { state }: Draft,
  operation: OperationOf<'answer'>,
  { source: given, answering }: Grounds,
): Source {
  const { field, value } = operation;
  const file = proposalFromFile(state, operation)?.excerpt;
  const source = file ? { ...given, file } : given;
  if (source.quote !== undefined) {
    const putForward = proposalFor(answering, field);
    const isPut = isPutForward(answering, operation) && answering?.replyId;
    const proposalId = isPut || (sameValue(putForward?.value, value) && putForward?.replyId);
    return { ...source, ...(proposalId && { proposalId }) };
  }
  const current = state.answers[field];
  const citation =
    current?.source.inferred && sameValue(current.value, value)
      ? citationIn(current.source)
      : state.proposed.find((proposal) => isSameProposal(proposal.operation, operation))?.citation;
  return { ...source, ...(speaksForTraveler(source.actor) && citation) };
}

function unknownField(draft: Draft, address: string): Refusal {
  const { fields } = draft.workflow;
  const parts = [...(fields.get(rootOf(address))?.list?.parts.keys() ?? [])];
  const near = parts.map((key) => `${rootOf(address)}.${placeInList(address)?.id ?? 'new1'}.${key}`);
  return refuse('unknown-target', `There is no field "${address}".`, near.length > 0 ? near : fields.keys());
}
