import { dateIn } from '@/lib/core/base/calendar';
import { type Json, sameValue } from '@/lib/core/base/json';
import type { Source } from '@/lib/core/base/provenance';
import { fieldOfFact, formerKeysOf } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import type { Fact } from '@/lib/core/facts/events';
import { evidenceOf } from '@/lib/core/facts/evidence';
import { factByKey } from '@/lib/core/facts/facts';
import { isOver } from '@/lib/core/forms/period';
import { holdsSensitive } from '@/lib/core/sensitive/seal';
import { factIdOfKey } from '@/lib/core/undo/edit-history';
import { borrowedName } from './identity';
import type { MemoryOf, Trimmed } from './memory';

export const fromMemory = ({ context: { actor, channel, now } }: Draft, rememberedFrom?: string): Source => ({
  actor,
  channel,
  at: now,
  rememberedFrom,
});

/**
 * Brings the conversation's copies of the traveler's facts up to date. Once its link is in other
 * hands it only loses them, or the link would be a feed of memory.
 */
export function carryFacts(draft: Draft, remembered: readonly MemoryOf<'fact'>[], trimmed?: Trimmed): void {
  if (draft.state.ended) return;
  const keyNow = (key: string) =>
    (
      fieldOfFact(draft.workflow, key) ??
      [...draft.workflow.fields.values()].find((field) => formerKeysOf(field).includes(key))
    )?.factKey ?? key;
  const wanted = remembered
    .map((fact) => ({ ...fact, key: keyNow(fact.key) }))
    .filter(({ key }) => !holdsSensitive(fieldOfFact(draft.workflow, key)))
    .filter(({ key, isAnswer }) => fieldOfFact(draft.workflow, key)?.remembered ?? !isAnswer);
  for (const fact of wanted) if (fact.key === trimmed?.key) followTrimming(draft, fact, trimmed);
  if (!draft.state.hasGuest) for (const fact of wanted.toReversed()) copyIn(draft, fact);

  const gone = draft.state.facts.filter(
    ({ key, source }) => source.rememberedFrom && !wanted.some((fact) => fact.key === key),
  );
  for (const fact of gone) withdraw(draft, fact);
  // The question on screen may no longer be the one to ask.
  if (gone.length > 0 && draft.state.counts.turns > 0 && draft.state.turns.length === 0)
    draft.emit({
      type: 'news-posted',
      news: { text: 'Something that I had from an earlier visit is no longer remembered.' },
    });
}

/** What was said in the conversation itself stands, unless a person has since corrected the memory and it is still ahead. */
function copyIn(draft: Draft, fact: MemoryOf<'fact'>): void {
  const { workflow, state, context } = draft;
  const { key, text, value, status, corrected } = fact;
  const [field, current] = [fieldOfFact(workflow, key), factByKey(state, key)];
  const local = current ?? state.answers[field?.address ?? ''];
  const isOurs = local !== undefined && !local.source.rememberedFrom;
  const isOutdated =
    corrected &&
    current?.status === 'stated' &&
    current.scope !== 'conversation' &&
    current.source.at <= corrected.at &&
    !isOver(workflow, state, dateIn(workflow.timeZone, context.now));
  if ((isOurs && !isOutdated) || (!current && field && borrowedName(workflow, state, field))) return;
  // The capitals of a name are worth asking about, and those of a diet are not.
  const plain = (given?: Json) =>
    field?.kind === 'text' && typeof given === 'string' ? given.toLowerCase() : given;
  const isSame =
    current?.status === status &&
    plain(current.text) === plain(text) &&
    sameValue(plain(current.value), plain(value));
  if (!isSame) copy(draft, fact);
}

function copy(draft: Draft, { key, text, value, status, source: first, corrected }: MemoryOf<'fact'>): void {
  const source: Source = { ...fromMemory(draft, (corrected ?? first).at), isCorrection: corrected && true };
  const factId = factIdOfKey(key);
  draft.emit({ type: 'fact-recorded', factId, key, text, value, status, scope: 'traveler', source });
}

/** A copy loses a forgotten part without being asked, as it would lose the whole. */
function followTrimming(draft: Draft, rest: MemoryOf<'fact'>, { from }: Trimmed): void {
  const old = factByKey(draft.state, rest.key);
  if (!old?.source.rememberedFrom || !sameValue(old.value, from)) return;
  copy(draft, rest);
  const fact = factByKey(draft.state, rest.key);
  if (fact?.value === undefined) return;
  const source = { ...fact.source, evidence: evidenceOf(fact) };
  for (const [field, answer] of Object.entries(draft.state.answers)) {
    // A list's value is derived, and its entries have the evidence.
    const isList = answer.derivation && draft.workflow.fields.get(field)?.factKey === rest.key;
    if ((isList || answer.source.evidence?.factId === old.id) && sameValue(answer.value, from))
      draft.emit({ type: 'answer-recorded', field, value: fact.value, source });
  }
}

/** The answers that were prepared from a fact go with it. */
function withdraw(draft: Draft, fact: Fact): void {
  const source = fromMemory(draft, fact.source.rememberedFrom);
  for (const [field, answer] of Object.entries(draft.state.answers)) {
    if (answer.source.rememberedFrom && answer.source.evidence?.factId === fact.id)
      draft.emit({ type: 'answer-retracted', field, source });
  }
  draft.emit({ type: 'fact-retracted', factId: fact.id, source });
}
