import { capitalise } from '@/lib/core/base/prose';
import type { Field } from '@/lib/core/definition/workflow';
import { valueOnRecord } from '@/lib/core/forms/contact';
import type { State } from '@/lib/core/state';
import type { Clause } from '@/lib/language/clauses';
import { hasSubject, speaksOfSelf } from '@/lib/language/clauses';
import { FILLER, NEGATIONS } from '@/lib/language/common-words';
import type { Candidate, Finding } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { cuesOf, fieldsOfKind, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { isPersonWord } from '@/lib/language/people';
import type { Span, Word } from '@/lib/language/text';
import { covering, findPhrases, fold, isCapitalised, longestOnly } from '@/lib/language/text';
import { sentenceOf, strangeWords } from '@/lib/language/unread';

const LINK =
  /^\s*(?:(?:is|are|will be|should be|to)(?: (?:actually|now|called|spelt|spelled))*\b|called\b|:)\s*/;

/** The words after "company is", "company:", or a cue that ends in a preposition. Undefined where a cue introduces nothing. */
export function wordsAfterLabel(message: Message, clause: Clause, cue: Span): Word[] | undefined {
  const link = LINK.exec(fold(message.text.slice(cue.end, clause.end)))?.[0];
  const isLinkedItself = [' for', ' to', ' at', "'s"].some((ending) =>
    fold(quoteOf(message, cue)).endsWith(ending),
  );
  if (link === undefined && !isLinkedItself) return undefined;
  return clause.words.filter(({ start }) => start >= cue.end + (link?.length ?? 0));
}

/** Free text that a message introduces by its label: "the company is…", "invoice Acacia Ltd". */
export function assignTexts(message: Message, clauses: readonly Clause[]): Candidate[] {
  return fieldsOfKind(message, 'text')
    .filter(({ holds }) => !holds)
    .flatMap((field) =>
      clauses
        .flatMap((clause) =>
          longestOnly(findPhrases(clause.words, cuesOf(field))).flatMap((cue) => {
            const next = clause.words.filter(({ start }) => start >= cue.end);
            const isProperName =
              !field.isUncued && next.length > 1 && isCapitalised(message.text.slice(cue.end + 1));
            const [first, ...rest] = wordsAfterLabel(message, clause, cue) ?? (isProperName ? next : []);
            // "The company is paying" names no company.
            const isVerb =
              first &&
              quoteOf(message, first) === first.text &&
              (first.text === 'not' || (first.stem !== first.text && !first.text.endsWith('s')));
            if (!first || isVerb || [first, ...rest].every(({ text }) => FILLER.has(text))) return [];
            const span = covering(first, ...rest, ...listAfter(message, clause));
            return { clause, span, field, value: quoteOf(message, span) };
          }),
        )
        .slice(0, 1),
    );
}

const LONGEST_ENTRY = 3;

/** The short clauses that carry a list on: "…peanuts, eggs and shellfish", "Smith and Sons". */
function listAfter(message: Message, clause: Clause): Word[] {
  const later = sentenceOf(message, clause).filter(({ start }) => start > clause.start);
  const isEntry = (each: Clause) =>
    each.words.length <= LONGEST_ENTRY &&
    each.mentions.length === 0 &&
    !each.turns &&
    !hasSubject(each) &&
    strangeWords(message, each).length > 0 &&
    !each.words.some(({ text }) => NEGATIONS.has(text));
  const end = later.findIndex((each) => !isEntry(each));
  return later.slice(0, end === -1 ? undefined : end).flatMap(({ words }) => words);
}

/** Terms such as "vegetarian" add up over a conversation, so that a second one can't displace an allergy. */
export function assignTerms(
  message: Message,
  clauses: readonly Clause[],
  state: State,
): (Candidate | Finding)[] {
  return fieldsOfKind(message, 'text').flatMap((field): (Candidate | Finding)[] => {
    const terms = clauses.flatMap((clause) =>
      termsIn(message, clause, field).map((span) => ({ clause, span })),
    );
    const entries = String(valueOnRecord(state, field) ?? '')
      .split(', ')
      .filter(Boolean);
    const denies = (clause: Clause, entry: string) =>
      findPhrases(clause.words, field.terms).some(
        (span) =>
          fold(entry).includes(fold(quoteOf(message, span))) && isNegated(message.clauses, clause, span),
      );
    // "My son is not vegetarian" says nothing of whoever is.
    const own = clauses.filter((clause) => terms.length > 0 || speaksOfSelf(clause));
    const denial = own.find((clause) => entries.some((entry) => denies(clause, entry)));
    const kept = entries.filter((entry) => !own.some((clause) => denies(clause, entry)));
    const all = [...kept, ...terms.map(({ span }) => quoteOf(message, span))];
    const value = capitalise([...new Map(all.map((entry) => [fold(entry), entry])).values()].join(', '));
    if (terms[0]) return [{ ...terms[0], quoted: covering(...terms.map(({ span }) => span)), field, value }];
    if (!denial) return [];
    return value
      ? [{ clause: denial, span: denial, field, value }]
      : [
          {
            clause: denial,
            operation: { type: 'retract', field: field.address, quote: quoteOf(message, denial) },
          },
        ];
  });
}

/** A term runs on over what it needs: "allergic to nuts and eggs", "severe nut allergy". */
function termsIn(message: Message, clause: Clause, field: Field): Span[] {
  return longestOnly(findPhrases(clause.words, field.terms))
    .filter((span) => !isNegated(message.clauses, clause, span))
    .map((span) => {
      const strange = strangeWords(message, clause);
      const before = clause.words.filter(({ end }) => end <= span.start);
      const qualifiers = before.slice(
        before.findLastIndex((word) => !strange.includes(word) || isPersonWord(word.text)) + 1,
      );
      const hasObject = clause.words.some(
        ({ text, start, end }) => ['to', 'of'].includes(text) && (end === span.end || start === span.end + 1),
      );
      const object = hasObject ? [...clause.words.slice(-1), ...listAfter(message, clause)] : [];
      return covering(...qualifiers, span, ...object);
    })
    .sort((a, b) => a.start - b.start);
}
