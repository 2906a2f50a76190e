import { dateIn } from '@/lib/core/base/calendar';
import { sameValue } from '@/lib/core/base/json';
import type { Source } from '@/lib/core/base/provenance';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import type { CommandOf, PreparedValue } from '@/lib/core/commands';
import type { Draft } from '@/lib/core/draft';
import { evidenceOf, requirementsOf, valueIn } from '@/lib/core/facts/evidence';
import type { Write } from '@/lib/core/grounding/judge';
import { reconcile } from '@/lib/core/reconcile';
import { filledAnswers, validate } from './answers';
import { checkAgainstToday } from './check-date';
import { showValue, valueAsText } from './display';
import { checkPolicies } from './policy';

/** Judges each proposal alone, against the state as it is now: nothing was locked while they were made. */
export function prepare(draft: Draft, { proposals, asOf, ran }: CommandOf<'prepare'>): void {
  const today = dateIn(draft.workflow.timeZone, asOf);
  for (const proposal of proposals) {
    const trial = draft.fork();
    const refusal = apply(trial, proposal, today) ?? checkPolicies(draft, trial);
    if (refusal) draft.emit({ type: 'operation-refused', refusal: { ...refusal, target: proposal.field } });
    else draft.keep(trial);
  }
  if (ran) draft.emit({ type: 'preparation-ran', ...ran });
  reconcile(draft);
}

function apply(draft: Draft, proposal: PreparedValue, today: string): Refusal | undefined {
  const { workflow, state } = draft;
  const { actor, channel, now, judge } = draft.context;
  const open = requirementsOf(workflow, state);
  const { field, facts = [] } = open.find((each) => each.field.address === proposal.field) ?? {};
  if (!field)
    return refuse(
      'policy',
      `"${proposal.field}" is not open to preparation.`,
      open.map((each) => each.field.address),
    );
  const fact = facts.find(({ id }) => id === proposal.factId);
  if (!fact)
    return refuse(
      'policy',
      'That fact is no evidence for this field.',
      facts.map(({ id }) => id),
    );
  if (fact.sequence > proposal.basedOn)
    return refuse('stale', 'The fact has been revised since it was read.');

  const parsed = validate(field, proposal.value);
  if (!parsed.ok) return parsed.refusal;
  const { value } = parsed;
  const answers = filledAnswers(workflow, state);
  const problem = field.check?.(value, answers);
  const refusal = problem ? refuse('invalid-value', problem) : checkAgainstToday(field, value, { today });
  if (refusal) return refusal;

  const text = fact.value === undefined ? fact.text : `${fact.text}\n${valueAsText(fact.value)}`;
  const write = {
    scene: { workflow, state, answers, today },
    field,
    value,
    text,
    span: [0, text.length],
  } satisfies Write;
  const verdict = sameValue(valueIn(field, fact), value) ? 'checked' : judge?.(write).is;
  if (verdict === 'absent' || verdict === 'disputed')
    return refuse('contradicts-quote', `The fact doesn't say ${showValue(field, value, today)}.`);

  // The fact's own words stay with the answer, so that its story leads back to the chat.
  const { messageId, quote: words, span, rememberedFrom, isCorrection } = fact.source;
  const source: Source = {
    actor: { ...actor, isGuest: fact.source.actor.isGuest },
    channel,
    at: now,
    messageId,
    quote: words,
    span,
    rememberedFrom,
    isCorrection,
    evidence: evidenceOf(fact),
  };
  if (verdict !== 'checked' || fact.source.inferred) source.inferred = true;
  draft.emit({ type: 'answer-recorded', field: field.address, value, source });
}
