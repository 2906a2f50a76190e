import type { Field } from '@/lib/core/definition/workflow';
import { type Clause, contentWords } from '@/lib/language/clauses';
import { cuesOf, type Message } from '@/lib/language/message';
import { findPhrases, lengthOf, longestOnly, overlaps, type Span } from '@/lib/language/text';

export type Cue = Span & { field: Field; ignores: boolean };

/** The cue that governs a value: the nearest before it, else the nearest after it. */
export function cueFor(
  message: Message,
  clause: Clause,
  value: Span,
  fields: readonly Field[],
): Cue | undefined {
  const own = cuesIn(clause, fields).filter((cue) => !overlaps(cue, value));
  const before = own.filter(({ end }) => end <= value.start);
  const nearest = (cues: Cue[]) =>
    cues.sort(
      (a, b) => b.end - a.end || Number(b.ignores) - Number(a.ignores) || lengthOf(b) - lengthOf(a),
    )[0];
  const found = nearest(before) ?? own.sort((a, b) => a.start - b.start)[0];
  if (found) return found;

  // "We arrive in Nairobi, Friday": a bare value borrows from the clause before, if that had none.
  const previous = message.clauses[message.clauses.indexOf(clause) - 1];
  const mayBorrow =
    previous?.sentence === clause.sentence && previous.mentions.length === 0 && isBare(message, clause);
  return mayBorrow ? nearest(cuesIn(previous, fields)) : undefined;
}

function cuesIn({ words }: Clause, fields: readonly Field[]): Cue[] {
  return longestOnly(
    fields.flatMap((field) => [
      ...findPhrases(words, cuesOf(field)).map((span) => ({ ...span, field, ignores: false })),
      ...findPhrases(words, field.ignore, true).map((span) => ({ ...span, field, ignores: true })),
    ]),
  );
}

/** The value is the clause's whole point. Naming the workflow's own subject adds nothing. */
export function isBare({ workflow }: Message, clause: Clause): boolean {
  return (
    contentWords(clause, findPhrases(clause.words, [...workflow.title.split(' '), workflow.noun])).length ===
    0
  );
}
