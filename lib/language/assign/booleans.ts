import { type Clause, contentWords } from '@/lib/language/clauses';
import { answerIn, cuesOf, type Finding, fieldsOfKind, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { contains, covering, findPhrases, lengthOf, overlaps } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/vocabulary';
import { wordsBefore } from './choose-field';

export const WANTING =
  /\b(?:need|needs|needing|needed|want|wanting|like|love|require|required|arrange|organi[sz]e|book|add|get|have|take|keep|include|set up|sort out|sign (?:us|me) up|put|go ahead|help|please|yes|appreciate|be (?:great|good|nice|lovely|helpful|grateful|glad)|a must|looking for|prefer)\b/;

/** "My brother is picking us up" names the service, and means that it isn't wanted from us. */
export function isDoneByOthers({ mood, plain }: Clause): boolean {
  return (
    mood === 'hearsay' && /^(?:my|our|a) \w+ (?:is|are|will|can)(?! not)(?: \w+){1,3} (?:us|me)\b/.test(plain)
  );
}

/** What a clause says about a yes-or-no field by naming it, or by naming what stands for a "no". */
export function booleanIn(message: Message, clause: Clause, field: KnownField): boolean | undefined {
  const negated = (span: Parameters<typeof isNegated>[2]) => isNegated(message.clauses, clause, span);
  const ignored = [
    ...findPhrases(clause.words, field.ignore, true),
    ...clause.mentions.filter(({ kind }) => kind === 'proper'),
  ];
  const find = (cues?: readonly string[]) =>
    findPhrases(clause.words, cues).filter((span) => !ignored.some((other) => overlaps(other, span)));
  const named = find(cuesOf(field));
  if (named.some(negated) || (named.length > 0 && isDoneByOthers(clause))) return false;

  for (const [key, value] of [
    ['no', false],
    ['yes', true],
  ] as const) {
    // "A game drive" and "the drive" are nouns, not something that the traveler will do.
    const isNoun = (start: number) =>
      /\b(?:a|the|game|long|short|hour|scenic) $/i.test(message.text.slice(clause.start, start));
    const signs = find(field.options.get(key)?.cues).filter(
      (sign) => !named.some((span) => contains(span, sign) && lengthOf(span) > lengthOf(sign)),
    );
    if (
      signs.some(
        (sign) =>
          !negated(sign) && (!isNoun(sign.start) || message.text.slice(sign.start, sign.end).includes(' ')),
      )
    )
      return value;
  }
  if (named.length === 0) return undefined;
  const words = clause.words.map(({ text }) => text).join(' ');
  if (/\b(?:own|already)\b/.test(words) && !/\b(?:said|told|asked|it)\b/.test(words))
    return /\bown\b/.test(words) ? false : undefined;
  // To name a thing is to want it, unless the clause is about it: "the transfer takes ages", "move the pick-up to Friday".
  const [first] = named;
  const isTopic =
    first &&
    /^(?:the|our|my|your|that)$/.test(wordsBefore(clause, first)) &&
    contentWords(clause, named).length > 0;
  const isAboutWhen = clause.mentions.some(
    ({ kind }) => kind === 'date' || kind === 'time' || kind === 'shift',
  );
  const isForUs = /\b(?:us|me)\b/.test(quoteOf(message, covering(...named)));
  return (isTopic || isAboutWhen) && !WANTING.test(words) && !isForUs && !field.isUncued ? undefined : true;
}

export function assignBooleans(message: Message, clauses: readonly Clause[]): Finding[] {
  return fieldsOfKind(message, 'boolean').flatMap((field) => {
    const said = clauses.map((clause) => ({ clause, value: booleanIn(message, clause, field) }));
    const { clause, value } = said.findLast((entry) => entry.value !== undefined) ?? {};
    if (!clause || value === undefined) return [];
    return answerIn(clause, field, { value, quote: quoteOf(message, clause) });
  });
}
