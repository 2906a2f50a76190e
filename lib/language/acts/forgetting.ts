import { fieldOfFact } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/forms/display';
import type { MemoryOf } from '@/lib/core/memory/memory';
import type { State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import type { MemoryAct } from '@/lib/language/language';
import { cuesOf, type Message, quoteOf } from '@/lib/language/message';
import { overlapOf } from '@/lib/language/overlap';
import { inFull, splitIntoParts } from '@/lib/language/parts';
import { subjectOf } from '@/lib/language/take-out';
import { covering, fold } from '@/lib/language/text';

/** A bare "forget the pool" is about this conversation too, so its clauses are still read for that. */
export type FoundAct = MemoryAct & { clauses: Clause[]; isBare?: boolean };

export interface Kept {
  pins: readonly MemoryOf<'pin'>[];
  facts: readonly MemoryOf<'fact'>[];
}

export const POLITELY = String.raw`^\W*(?:(?:ok|okay|oh|and|also|but|so|btw|actually|please|pls|kindly|just|do|you can|you should|(?:can|could|will|would) you|i(?:'?d| would) like you to|i (?:want|need) you to)[ ,]+)*`;

const FROM_MEMORY = `from (?:your |my |the )?(?:memory|records?|notes?|profile|file)`;
const WHAT_WAS_SAID = `that|about|the fact|(?:the|my|that|your) note|saying|(?:what )?i (?:ever )?(?:said|told you|mentioned)`;
const FORGET = new RegExp(
  String.raw`${POLITELY}(?:forget|stop remembering|(?:no need to|don'?t(?: need to)?|do not|no longer) (?:remember|store)|(?:remove|delete|erase|wipe|drop|take)(?= (?:${WHAT_WAS_SAID}) |.* ${FROM_MEMORY}))\s*(?<told>(?:(?:${WHAT_WAS_SAID}) )*)(?=\S)`,
);
const TAKE_BACK = new RegExp(
  String.raw`${POLITELY}(?:undo(?: that| it)?|(?:forget|scrap|scratch) (?:that|it)|don'?t remember (?:that|it))(?: please)?\W*$`,
);
/** After what it points at: "I'm not vegetarian any more, so forget that". */
export const POINTS_BACK = /\b(?:no longer|any ?more|used to|stopped)\b/;
export const ONLY_LATER = new RegExp(String.raw`\b(?:remember\w*|store|next time|future|${FROM_MEMORY})\b`);
const ONLY_NOW = /\b(?:this (?:time|once)|for (?:now|this \w+))\b/;

/** The pins and remembered answers that a sentence asks to have forgotten. */
export function readForgetting(message: Message, clauses: Clause[], state: State, kept: Kept): FoundAct[] {
  const span = covering(...clauses);
  const said = fold(message.text.slice(span.start, span.end));
  const act = (pinId: string, own: Clause[], isBare?: boolean): FoundAct => ({
    type: 'unpin',
    pinId,
    clauses: own,
    isBare,
    quote: quoteOf(message, covering(...own)),
  });
  if (TAKE_BACK.test(said)) {
    const earlier = message.clauses.filter(({ end, plain }) => end <= span.start && POINTS_BACK.test(plain));
    const meant = earlier.flatMap((clause) =>
      meantBy(message, clause.plain, kept).map((id) => act(id, [clause, ...clauses])),
    );
    if (meant.length > 0) return meant;
    return kept.pins.filter(({ id }) => id === state.lastPin).map(({ id }) => act(id, clauses));
  }
  const lead = FORGET.exec(said);
  if (!lead || ONLY_NOW.test(said)) return [];
  const isBare = !lead.groups?.told && !ONLY_LATER.test(said);
  const from = span.start + lead[0].length;
  // A clause with a subject of its own gives a reason or a new answer, unless "and" adds it to the list.
  const listed = clauses.filter(
    (clause, index) =>
      clause.end > from &&
      (clause.start <= from ||
        clause.continues ||
        /^that\b/.test(clause.plain) ||
        (index > 0 && clause.words.length <= 2)),
  );
  const acts = listed.flatMap((clause) =>
    meantBy(message, message.text.slice(Math.max(from, clause.start), clause.end), kept).map((id) =>
      act(id, listed, isBare),
    ),
  );
  // Nothing in "forget that I'm vegan" may be taken for an answer, even where there is nothing to forget.
  const isOfMemory = ONLY_LATER.test(said) || /^(?:that|the fact|.*note)/.test(lead.groups?.told ?? '');
  if (acts.length === 0)
    return isOfMemory && listed[0] && subjectOf(said.slice(lead[0].length)) ? [act('', listed)] : [];
  return [...new Map(acts.map((each) => [each.type === 'unpin' && each.pinId, each])).values()];
}

/** The one pin that fits best, and each remembered field that is named by its label or by its value. */
function meantBy({ workflow, today }: Message, text: string, { pins, facts }: Kept): string[] {
  const subject = subjectOf(text);
  if (!subject) return [];
  const fields = facts.flatMap(({ key, value }) => {
    const field = fieldOfFact(workflow, key);
    if (!field?.remembered || value === undefined) return [];
    const parts = splitIntoParts(workflow, showValue(field, value, today));
    const names = [cuesOf(field).join(' '), ...parts.map(inFull)];
    return names.some((name) => overlapOf(subject, name) > 0.5) ? field.address : [];
  });
  const scored = pins
    .map(({ id, text }) => ({ id, score: overlapOf(subject, text), fit: overlapOf(text, subject) }))
    .filter(({ score }) => score > 0.5)
    .sort((a, b) => b.score - a.score || b.fit - a.fit);
  const [best, second] = scored;
  const isClear = best && (!second || best.score > second.score || (best.fit === 1 && second.fit < 1));
  return [...(isClear ? [best.id] : []), ...fields];
}
