import { capitalise } from '@/lib/core/base/prose';
import type { Clause } from '@/lib/language/clauses';
import type { Finding } from '@/lib/language/finding';
import { operationsOf } from '@/lib/language/finding';
import { type Message, quoteOf } from '@/lib/language/message';
import { overlaps } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';

/** Beyond this a message is likely pasted, and its "we" is someone else's. */
const LONGEST_TYPED = 600;
const MOST_NOTES = 2;
const NEED =
  /^(?:we|were|well|weve|i|im|my|our|one of)\b.*\b(?:(?<!(?:dont|not|no) )(?:needs?|requires?) (?!to\b)|(?:cant|cannot|unable to) (?:walk|swim|eat|hear|see|climb|manage)|wheelchair|disab|mobility|pregnant|allerg|intoleran)/;

/** Keeps a need that no field takes: "my wife uses a wheelchair". */
export function readNotes(message: Message, unused: readonly Clause[], found: readonly Finding[]): Finding[] {
  // A list's quote runs over several clauses.
  const quoted = operationsOf(found).map(({ quote = '' }) => {
    const start = message.typed.indexOf(quote);
    return { start, end: start + quote.length };
  });
  const isNoteworthy = (clause: Clause) =>
    NEED.test(clause.plain) &&
    !quoted.some((span) => overlaps(span, message.typedSpan(clause))) &&
    clause.mentions.every(({ kind }) => kind === 'number') &&
    strangeWords(message, clause).length > 0;
  const clauses = message.text.length > LONGEST_TYPED ? [] : unused.filter(isNoteworthy);
  return clauses.slice(0, MOST_NOTES).map((clause) => {
    const quote = quoteOf(message, clause);
    const status = clause.hedged ? 'tentative' : 'stated';
    return { clause, operation: { type: 'fact', text: capitalise(quote), status, quote } };
  });
}
