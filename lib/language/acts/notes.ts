import { capitalise } from '@/lib/core/prose';
import { type Clause, contentWords } from '@/lib/language/clauses';
import { CHATTER } from '@/lib/language/common-words';
import { type Finding, type Message, operationsOf, quoteOf } from '@/lib/language/message';
import { overlaps } from '@/lib/language/text';

/** Beyond this a message is likely pasted, and its "we" is someone else's. */
const LONGEST_TYPED = 600;
const MOST_NOTES = 2;
const ABOUT_THE_PARTY =
  /^(?:we|were|well|weve|im|(?:i|my|our)\b.*\b(?:have|has|need|needs|use|uses|am|is|are))\b/;

/** Keeps what the traveler says about their party and no field takes: "my wife uses a wheelchair". */
export function readNotes(message: Message, unused: readonly Clause[], found: readonly Finding[]): Finding[] {
  // A list's quote runs over several clauses.
  const quoted = operationsOf(found).map(({ quote = '' }) => {
    const start = message.typed.indexOf(quote);
    return { start, end: start + quote.length };
  });
  const isNoteworthy = (clause: Clause) =>
    ABOUT_THE_PARTY.test(clause.plain) &&
    !quoted.some((span) => overlaps(span, message.typedSpan(clause))) &&
    clause.mentions.every(({ kind }) => kind === 'number') &&
    contentWords(clause).filter(({ text }) => !CHATTER.has(text)).length >= 2;
  const clauses = message.text.length > LONGEST_TYPED ? [] : unused.filter(isNoteworthy);
  return clauses.slice(0, MOST_NOTES).map((clause) => {
    const quote = quoteOf(message, clause);
    const status = clause.hedged ? 'tentative' : 'stated';
    return { clause, operation: { type: 'fact', text: capitalise(quote), status, quote } };
  });
}
