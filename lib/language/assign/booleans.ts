import { optionKey } from '@/lib/core/forms/display';
import { bookablesOf } from '@/lib/language/catalogues/bookable';
import type { Clause } from '@/lib/language/clauses';
import { NEGATIONS, PAST } from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { cuesOf, fieldsOfKind, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import type { Span } from '@/lib/language/text';
import { contains, findPhrases, lengthOf, longestOnly, overlaps, plainOf } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';
import type { KnownField } from '@/lib/language/vocabulary/known-field';

export const WANTING =
  /\b(?:need|needs|needing|needed|want|wanting|like|love|require|required|arrange|organi[sz]e|book|add|get|have|take|keep|include|set up|sort out|sign (?:us|me) up|put|go ahead|help|please|yes|appreciate|be (?:great|good|nice|lovely|helpful|grateful|glad)|a must|looking for|prefer)\b/;

/** "My brother is picking us up" names the service, and means that it isn't wanted from us. */
export const isDoneByOthers = ({ mood, words }: Clause) =>
  mood === 'hearsay' &&
  words.some(({ text }) => text === 'us' || text === 'me') &&
  !words.some(({ text }) => NEGATIONS.has(text) || PAST.has(text));

/** What a clause says about a yes-or-no field by naming it, or by naming what stands for a yes or a no. */
export function booleanIn(
  message: Message,
  clause: Clause,
  field: KnownField,
): { value: boolean; span: Span } | undefined {
  const negated = (span: Span) => isNegated(message.clauses, clause, span);
  const ignored = [
    ...findPhrases(clause.words, field.ignore, true),
    ...clause.mentions.filter(({ kind }) => kind === 'proper'),
  ];
  const find = (cues?: readonly string[]) =>
    findPhrases(clause.words, cues).filter((span) => !ignored.some((other) => overlaps(other, span)));
  const wordBefore = ({ start }: Span) => clause.words.findLast(({ end }) => end <= start)?.text ?? '';

  const named = longestOnly(find(cuesOf(field)));
  const [first] = named;
  const denied = named.find(negated) ?? (isDoneByOthers(clause) ? first : undefined);
  if (denied) return { value: false, span: denied };
  for (const value of [false, true]) {
    const span = longestOnly(find(field.options.get(optionKey(value))?.cues)).find(
      (sign) =>
        !negated(sign) &&
        !named.some((other) => contains(other, sign) && lengthOf(other) > lengthOf(sign)) &&
        // "The drive" is a noun, and not something that the traveler will do.
        (wordBefore(sign) !== 'the' || quoteOf(message, sign).includes(' ')),
    );
    if (span) return { value, span };
  }
  if (!first) return undefined;
  if (wordBefore(first) === 'own') return { value: false, span: first };
  // To name a thing is to want it, unless the clause is about it: "the transfer takes ages", "move the pick-up to Friday".
  const isTopic =
    (['the', 'our', 'my', 'your'].includes(wordBefore(first)) && strangeWords(message, clause).length > 0) ||
    clause.words.some(({ text }) => text === 'already') ||
    clause.mentions.some(({ kind }) => kind === 'date' || kind === 'time' || kind === 'shift');
  const isWanted = WANTING.test(plainOf(clause.words)) || quoteOf(message, first).includes(' us');
  return isTopic && !isWanted && !field.isUncued ? undefined : { value: true, span: first };
}

/** The last word on each field counts, with whatever agrees with it. */
export function assignBooleans(message: Message, clauses: readonly Clause[]): Candidate[] {
  const bookable = bookablesOf(message).map(({ field }) => field);
  return fieldsOfKind(message, 'boolean').flatMap((field) => {
    // To mention a booking is not to ask for one.
    if (bookable.includes(field)) return [];
    const said = clauses.flatMap((clause) => {
      const found = booleanIn(message, clause, field);
      return found ? { clause, field, ...found, quoted: clause } : [];
    });
    return said.filter(({ value }) => value === said.at(-1)?.value);
  });
}
