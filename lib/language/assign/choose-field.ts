import { onceEach } from '@/lib/core/base/once-each';
import { type Clause, contentWords } from '@/lib/language/clauses';
import { cuesOf, type Message } from '@/lib/language/message';
import {
  findPhrases,
  lengthOf,
  longestOnly,
  matchesOf,
  overlaps,
  type Span,
  spanOf,
} from '@/lib/language/text';
import type { KnownField, Side } from '@/lib/language/vocabulary/known-field';

type Cue = Span & { field: KnownField; ignores: boolean };

/** The cue that governs a value: the nearest before it, else the nearest after it. */
export function cueFor(
  message: Message,
  clause: Clause,
  value: Span,
  fields: readonly KnownField[],
): Cue | undefined {
  const heading = headingOver(message, clause, fields);
  if (heading) return heading;
  const own = cuesIn(clause, fields).filter((cue) => !overlaps(cue, value));
  const before = own.filter(({ end }) => end <= value.start);
  const nearest = (cues: Cue[]) =>
    cues.sort(
      (a, b) => b.end - a.end || Number(b.ignores) - Number(a.ignores) || lengthOf(b) - lengthOf(a),
    )[0];
  // A cue that has a value of its own after it is not this one's.
  const isTaken = (cue: Cue) =>
    clause.mentions.some((other) => 'kind' in value && other.kind === value.kind && other.start >= cue.end);
  const found = nearest(before) ?? own.filter((cue) => !isTaken(cue)).sort((a, b) => a.start - b.start)[0];
  // "The return flight" is not the flight.
  if (found)
    return (
      own.find((cue) => cue.ignores && cue.field === found.field && cue.end === found.start - 1) ?? found
    );

  // "Our arrival, according to my diary, is Friday": a bare value borrows from the clauses before, if those had none.
  const earlier = message.clauses.filter(
    ({ sentence, end }) => sentence === clause.sentence && end <= clause.start,
  );
  const lenders = earlier.slice(earlier.findLastIndex(({ mentions }) => mentions.length > 0) + 1).slice(-2);
  return isBare(message, clause) ? nearest(lenders.flatMap((lender) => cuesIn(lender, fields))) : undefined;
}

export function cuesIn({ words }: Clause, fields: readonly KnownField[]): Cue[] {
  return longestOnly(
    fields.flatMap((field) => [
      ...findPhrases(words, cuesOf(field)).map((span) => ({ ...span, field, ignores: false })),
      ...findPhrases(words, field.ignore, true).map((span) => ({ ...span, field, ignores: true })),
    ]),
  );
}

const blankLinesOf = onceEach(({ text }: Message) => matchesOf(text, /\n[ \t\r]*\n/g).map(spanOf));

/** In pasted text, a block of lines that opens with a word to ignore is ignored whole. */
function headingOver(message: Message, clause: Clause, fields: readonly KnownField[]): Cue | undefined {
  const { text, clauses } = message;
  const blank = blankLinesOf(message).findLast(({ end }) => end <= clause.start + 1);
  const first = blank && clauses.find(({ end }) => end > blank.start);
  const isHeading = (cue: Cue) =>
    cue.ignores && cue.start === first?.words[0]?.start && !/^ *:/.test(text.slice(cue.end));
  return first && first !== clause ? cuesIn(first, fields).find(isHeading) : undefined;
}

/** The words of a clause before a value, as `plain` has them. */
export function wordsBefore({ words }: Clause, { start }: Span): string {
  return words.flatMap(({ end, text }) => (end <= start ? text : [])).join(' ');
}

/** The end of a range or a journey that the word before a value points at. */
export function sideBefore(clause: Clause, value: Span, ends: RegExp): Side | undefined {
  const before = wordsBefore(clause, value).replace(/(?: (?:on|the|in|at|city|later)|(?<=city) of)+$/, '');
  if (/\b(?:from|out of|starting|beginning|between)$/.test(before)) return 'start';
  return ends.test(before) ? 'end' : undefined;
}

/** The first field that was asked for and could take the value, among those that nothing else has taken. */
export function wantedAmong(
  { wanted }: Message,
  fields: readonly KnownField[],
  taken: readonly KnownField[] = [],
) {
  const open = fields.filter((field) => wanted.includes(field) && !taken.includes(field));
  return open.find(({ side }) => side === 'start') ?? wanted.find((field) => open.includes(field));
}

/** The value is the clause's whole point. Naming the workflow's own subject adds nothing. */
export function isBare({ workflow }: Message, clause: Clause): boolean {
  return (
    contentWords(clause, findPhrases(clause.words, [...workflow.title.split(' '), workflow.noun])).length ===
    0
  );
}
