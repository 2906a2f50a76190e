import { filledAnswers, isUnderWay, setAnswer, validate } from '@/lib/core/answers';
import type { OperationOf } from '@/lib/core/commands';
import { standInField } from '@/lib/core/definition/compile';
import type { Field } from '@/lib/core/definition/workflow';
import { showDate, showValue, valueAsText } from '@/lib/core/display';
import type { Source } from '@/lib/core/events';
import { evidenceOf, isStrongEnough } from '@/lib/core/evidence';
import { openFlags } from '@/lib/core/flags';
import { type Json, sameValue } from '@/lib/core/json';
import { midSentence } from '@/lib/core/prose';
import { ok, type Refusal, type Result, refuse, refused } from '@/lib/core/refusal';
import { factByKey, proposalFor } from '@/lib/core/state';
import type { Draft } from './draft';
import { keepAsFact } from './fact-operations';
import { checkFresh, type Grounds } from './grounding';
import { preview } from './reconcile';

export function recordAnswer(
  draft: Draft,
  operation: OperationOf<'answer'>,
  grounds: Grounds,
): Refusal | undefined {
  const field = draft.workflow.fields.get(operation.field);
  if (!field) return unknownField(draft, operation.field);
  const current = draft.state.answers[field.address];
  const fact = factByKey(draft.state, field.factKey);

  const merged = merge(current?.value ?? fact?.value, operation);
  if (Array.isArray(merged) && merged.length === 0) return retractAnswer(draft, operation, grounds);
  const parsed = validate(field, merged);
  if (!parsed.ok) return parsed.refusal;
  const { value } = parsed;

  const isRepeat = sameValue(current?.value, value);
  if (!isRepeat) {
    const refusal =
      checkFresh(current ?? fact, grounds, field.label) ?? checkAgainstToday(field, value, grounds);
    if (refusal) return refusal;
  }
  const sourced = sourceOf(
    draft,
    field,
    operation.mode && operation.mode !== 'set' ? operation.value : value,
    grounds,
  );
  if (!sourced.ok) return sourced.refusal;
  const source = sourced.value;

  if (operation.tentative) {
    if (!isRepeat) keepAsFact(draft, field, { value, status: 'tentative', source }, grounds.today);
    return;
  }
  const hasForm = isUnderWay(draft.state, field.form) || isUnderWay(preview(draft), field.form);
  const confirms = (current?.source.inferred && !source.inferred) || draft.state.unmatched?.[field.address];
  if (hasForm && (!isRepeat || confirms)) {
    draft.emit({
      type: 'answer-recorded',
      field: field.address,
      value,
      source: withEvidence(draft, field, value, source),
    });
  }
  settleFlag(draft, field, isRepeat, source);
  if (!hasForm || field.shared || fact)
    keepAsFact(
      draft,
      field,
      { value, status: 'stated', scope: operation.once ? 'conversation' : undefined, source },
      grounds.today,
    );
}

/** Also turns down a hedged or proposed value, so that it is not put forward again. */
export function retractAnswer(
  draft: Draft,
  operation: { field: string },
  grounds: Grounds,
): Refusal | undefined {
  const isFormer = Object.hasOwn(draft.state.answers, operation.field);
  const field =
    draft.workflow.fields.get(operation.field) ?? (isFormer && standInField(operation.field, undefined));
  if (!field) return unknownField(draft, operation.field);
  const { source } = grounds;
  const answer = draft.state.answers[field.address];
  const fact = factByKey(draft.state, field.factKey);
  const hasAnswer = answer?.value !== undefined;
  const hasFact = fact && fact.status !== 'verified';
  const hasProposal =
    draft.state.proposals?.[field.address] ??
    (!answer && field.prepareFrom !== field.factKey && factByKey(draft.state, field.prepareFrom));
  if (!hasAnswer && !hasFact && !hasProposal) {
    return refuse('not-possible', `There is no ${midSentence(field.label)} to remove.`);
  }
  const stale = checkFresh(answer ?? fact, grounds, field.label);
  if (stale) return stale;

  if (hasAnswer || hasProposal) draft.emit({ type: 'answer-retracted', field: field.address, source });
  if (hasFact) draft.emit({ type: 'fact-retracted', factId: fact.id, source });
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
  return mode === 'remove'
    ? kept.filter((entry) => !value.includes(entry))
    : [...new Set([...kept, ...value])];
}

/** Judged once, when the answer is given: a stored date does not turn invalid as time passes. */
export function checkAgainstToday(
  field: Field,
  value: Json,
  { today }: Pick<Grounds, 'today'>,
): Refusal | undefined {
  const isDated = field.kind === 'date' && value !== field.noPreference;
  const fault =
    field.notInPast && String(value) < today
      ? 'has already passed'
      : field.notInFuture && String(value) > today && 'is still to come';
  if (!isDated || !fault) return undefined;
  return refuse(
    'invalid-value',
    `${showDate(String(value), today)} ${fault}, so it can't be the ${midSentence(field.label)}.`,
  );
}

/** Holds a quoted value against its quote, and cites the proposal that it accepts. */
function sourceOf(
  draft: Draft,
  field: Field,
  value: Json,
  { source, today, answering }: Grounds,
): Result<Source> {
  const { quote } = source;
  if (quote === undefined) return ok(source);
  const answers = filledAnswers(draft.workflow, preview(draft));
  // "A day later" counts from the stored value, even if the rest of the batch has outdated it.
  const fact = factByKey(draft.state, field.factKey);
  const kept = fact?.status === 'tentative' ? undefined : fact?.value;
  setAnswer(answers, field, draft.state.answers[field.address]?.value ?? kept);
  const quoted = { field, value, quote, today, answers, answering };
  const { agreement, meant } = draft.context.checkQuote?.(quoted) ?? { agreement: 'unclear' };
  if (agreement === 'contradicts') {
    return refused(
      'contradicts-quote',
      `“${quote}” doesn't say ${showValue(field, value, today)}.`,
      meant?.map(valueAsText),
    );
  }
  const proposal = proposalFor(answering, field.address);
  return ok({
    ...source,
    ...(agreement === 'unclear' && { inferred: true }),
    ...(proposal && sameValue(proposal.value, value) && { proposalId: proposal.replyId }),
  });
}

function unknownField(draft: Draft, address: string): Refusal {
  return refuse('unknown-target', `There is no field "${address}".`, draft.workflow.fields.keys());
}
