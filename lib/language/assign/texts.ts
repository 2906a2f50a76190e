import type { Field } from '@/lib/core/definition/workflow';
import { capitalise } from '@/lib/core/prose';
import { factByKey, type State } from '@/lib/core/state';
import { type Clause, speaksOfSelf } from '@/lib/language/clauses';
import { CHATTER, FILLER } from '@/lib/language/common-words';
import { answerIn, cuesOf, type Finding, fieldsOfKind, type Message, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import {
  covering,
  findPhrases,
  fold,
  longestOnly,
  overlaps,
  type Span,
  type Word,
} from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/vocabulary';

/** Names and free text that a message introduces: "my name is…", "the company is…". */
export function assignTexts(message: Message, clauses: readonly Clause[]): Finding[] {
  const [firstName] = fieldsOfKind(message, 'name');
  return fieldsOfKind(message, 'name', 'text')
    .filter(({ holds }) => !holds)
    .flatMap((field) => {
      for (const clause of clauses) {
        const span =
          labelled(message, clause, field) ??
          (field === firstName ? selfIntroduced(message, clause, field) : undefined);
        if (span) return [answer(message, clause, field, span)];
      }
      return [];
    });
}

/** Terms such as "vegetarian" add up over a conversation, so that a second one can't displace an allergy. */
export function assignTerms(message: Message, clauses: readonly Clause[], state: State): Finding[] {
  return fieldsOfKind(message, 'text').flatMap((field): Finding | Finding[] => {
    const terms = clauses.flatMap((clause) =>
      termsIn(message, clause, field).map((span) => ({ clause, span })),
    );
    const fact = factByKey(state, field.factKey);
    const stored =
      state.answers[field.address]?.value ?? (fact?.status === 'tentative' ? undefined : fact?.value);
    const entries = String(stored ?? '')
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
    if (!terms[0]) {
      if (!denial) return [];
      const quote = quoteOf(message, denial);
      return kept.length > 0
        ? answer(message, denial, field, denial, capitalise(kept.join(', ')))
        : { clause: denial, operation: { type: 'retract', field: field.address, quote } };
    }
    const all = [...kept, ...terms.map(({ span }) => quoteOf(message, span))];
    const value = capitalise([...new Map(all.map((entry) => [fold(entry), entry])).values()].join(', '));
    return answer(message, terms[0].clause, field, covering(...terms.map(({ span }) => span)), value);
  });
}

/** The reply to "What's your name?" is a name, once everything else that it might be is ruled out. */
export function assignBareText(message: Message, asked: KnownField, unused: readonly Clause[]): Finding[] {
  if (asked.kind === 'name') {
    return unused
      .slice(0, 2)
      .flatMap((clause) => {
        const words = dropLead(clause.words).filter(
          (word) => !clause.mentions.some((mention) => overlaps(mention, word)),
        );
        const name = nameAt(message, words);
        const rest = words.slice(name.length);
        if (name.length === 0 || rest.some(({ text }) => !/^(?:please|pls|thanks|here)$/.test(text)))
          return [];
        const span = covering(...name);
        // One word in small letters could be anything, so it is checked first.
        return [
          answer(
            message,
            clause,
            asked,
            span,
            undefined,
            name.length === 1 && !/\P{Ll}/u.test(quoteOf(message, span)),
          ),
        ];
      })
      .slice(0, 1);
  }
  const [first] = unused;
  const words = dropLead(unused.flatMap((clause) => clause.words));
  const isChatter = words.every(({ text }) => FILLER.has(text) || CHATTER.has(text));
  // A proper name would have been read as one, unless it is all that was said.
  const needsName = asked.kind === 'place' || asked.holds === 'name';
  if (!first || isChatter || (needsName && (words.length > 4 || words.some(({ text }) => FILLER.has(text)))))
    return [];
  return [answer(message, first, asked, covering(...words))];
}

function answer(
  message: Message,
  clause: Clause,
  field: Field,
  span: Span,
  text?: string,
  unsure = false,
): Finding {
  const quote = quoteOf(message, span);
  const value = text ?? (field.kind === 'name' ? tidyName(quote) : quote);
  return answerIn(clause, field, { value, quote, unsure });
}

/** A term runs on over what it needs: "allergic to nuts", "nut allergy". */
function termsIn(message: Message, clause: Clause, field: Field): Span[] {
  return longestOnly(findPhrases(clause.words, field.terms))
    .filter((span) => !isNegated(message.clauses, clause, span))
    .map((span) => {
      if (/ (?:to|of|for)$/i.test(quoteOf(message, span))) return covering(span, ...clause.words.slice(-1));
      const before = clause.words.findLast(({ end }) => end <= span.start);
      const isQualifier = before && !FILLER.has(before.text) && /y$/i.test(quoteOf(message, span));
      return isQualifier ? covering(before, span) : span;
    })
    .sort((a, b) => a.start - b.start);
}

/** The words after "company is", "company:" a cue that ends in a preposition, or a cue just before a proper name. */
function labelled(message: Message, clause: Clause, field: Field): Span | undefined {
  for (const cue of longestOnly(findPhrases(clause.words, cuesOf(field)))) {
    const owner = clause.words.findLast(({ end }) => end <= cue.start)?.text;
    if (field.kind === 'name' && owner && !/^(?:my|the|full|guest|booking|our)$/.test(owner)) continue;
    const rest = fold(message.text.slice(cue.end, clause.end));
    const link =
      /^\s*(?:(?:is|are|will be|should be|to)(?: (?:actually|now|called|spelt|spelled))*\b|called\b|:)\s*/.exec(
        rest,
      )?.[0];
    const isProperName =
      field.kind === 'text' && /^ \p{Lu}\p{Ll}/u.test(message.text.slice(cue.end)) && /^ \w+ /.test(rest);
    if (link === undefined && !isProperName && !/ (?:for|to|at)$|'s$/i.test(fold(quoteOf(message, cue))))
      continue;
    const words = clause.words.filter(({ start }) => start >= cue.end + (link?.length ?? 0));
    const value = field.kind === 'name' ? nameAt(message, words) : withListTail(message, clause, words);
    // "The company is paying" names no company.
    const isVerb = /^[a-z]+(?:ing|ed)\b|^(?:not|going)\b/.test(message.text.slice(value[0]?.start));
    if (
      value.some(({ text }) => field.kind === 'name' || !FILLER.has(text)) &&
      !(isVerb && field !== message.asked)
    )
      return covering(...value);
  }
  return undefined;
}

/** "Smith and Sons" is one name, though "and" ends a clause. */
function withListTail({ clauses, text }: Message, clause: Clause, words: Word[]): Word[] {
  const next = clauses[clauses.indexOf(clause) + 1];
  const isTail = next?.continues && next.mentions.length === 0 && /^\s*\p{Lu}/u.test(text.slice(next.start));
  return isTail && words.length > 0 ? [...words, ...next.words] : words;
}

function selfIntroduced(message: Message, clause: Clause, field: Field): Span | undefined {
  const [lead] = findPhrases(
    clause.words,
    ["I'm called", 'I am called', 'names', "I'm", 'I am', 'this is', 'call me', 'it under', 'book under'],
    true,
  );
  if (!lead) {
    const name = nameAt(message, clause.words);
    const isHere =
      clause.words[name.length]?.text === 'here' &&
      name.length > 1 &&
      name.every((word) => /^\p{Lu}/u.test(quoteOf(message, word)));
    return isHere ? covering(...name) : undefined;
  }
  const words = clause.words.filter(({ start }) => start >= lead.end);
  const name = nameAt(message, words);
  // "I'm Kenyan" and "I'm driving" introduce nobody. Unasked, it takes capitals, and a surname or a greeting.
  const isCapitalised =
    name.every((word) => /^\P{Ll}/u.test(quoteOf(message, word))) &&
    message.text !== message.text.toUpperCase();
  const isGreeting = /^\W*(?:hi|hello|hey)\b/i.test(message.text) && name.length === words.length;
  const isName =
    field === message.asked ? name.length === words.length : isCapitalised && (name.length > 1 || isGreeting);
  return name.length > 0 && isName ? covering(...name) : undefined;
}

const NAMES_TOO = /^(?:Will|May|Hope|Love|Do|An|He|So)$/;

/** The run of words at the start that could be a person's name. */
function nameAt(message: Message, words: readonly Word[]): Word[] {
  // "Email" before an address is a label, and nobody's name.
  const terms = [...message.workflow.fields.values()].flatMap(({ terms = [], kind, label }) =>
    findPhrases(words, kind === 'email' || kind === 'phone' ? [label] : terms),
  );
  const stop = words.findIndex((word, index) => {
    const typed = quoteOf(message, word);
    const isInitial = index > 0 && /^\p{Lu}$/u.test(typed) && typed !== 'I';
    const isCommon =
      (FILLER.has(word.text) || CHATTER.has(word.text)) &&
      !isInitial &&
      !(NAMES_TOO.test(typed) && words.length > 1);
    const isTaken = [...terms, ...message.mentions.filter(({ kind }) => kind !== 'proper')].some((span) =>
      overlaps(span, word),
    );
    return isCommon || isTaken || /\d|^\p{Ll}{3,}ing$/u.test(typed);
  });
  const name = stop === -1 ? [...words] : words.slice(0, stop);
  return name.length <= 5 ? name : [];
}

function dropLead(words: readonly Word[]): Word[] {
  const lead = words.findIndex(
    ({ text }) => !/^(?:its|it|is|am|thats|ok|okay|oh|sure|yes|under|put|use|to)$/.test(text),
  );
  return lead === -1 ? [] : words.slice(lead);
}

/** A name typed all in one case gets capitals. Any other spelling is the owner's own. */
function tidyName(name: string): string {
  const spaced = name.replace(/\s+/g, ' ');
  if (spaced !== spaced.toLowerCase() && spaced !== spaced.toUpperCase()) return spaced;
  return spaced.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase());
}
