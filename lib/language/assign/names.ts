import { answerOf } from '@/lib/core/definition/workflow';
import { smallTalkIn } from '@/lib/language/acts/small-talk';
import { agreementIn } from '@/lib/language/acts/stance';
import type { Clause } from '@/lib/language/clauses';
import { CHATTER, FILLER, NEGATIONS, words } from '@/lib/language/common-words';
import type { Candidate } from '@/lib/language/finding';
import type { Message } from '@/lib/language/message';
import { cuesOf, fieldsOfKind, quoteOf } from '@/lib/language/message';
import { isPersonWord } from '@/lib/language/people';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import type { Span, Word } from '@/lib/language/text';
import {
  contains,
  covering,
  findPhrases,
  hasDigit,
  isCapitalised,
  longestOnly,
  overlaps,
} from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { wordsAfterLabel } from './texts';

const INTRODUCTIONS = [
  "I'm called",
  'I am called',
  'names',
  "I'm",
  'I am',
  'this is',
  'call me',
  'it under',
  'book under',
  'out to',
];
const OWNERS = words('my the full guest booking our');
/** What may stand before a name that was asked for. */
const LEADS = words('its it is am thats ok okay oh sure yes under put use to mine please');
const NAMES_TOO = words('will may hope love do an he so back');
const LONGEST_NAME = 5;

/** People's names: one that a message introduces, one beside its contact details, or the reply to "What's your name?". */
export function assignNames(message: Message, clauses: readonly Clause[]): Candidate[] {
  const fields = fieldsOfKind(message, 'name');
  // Of several names, the speaker's is the one that stands with their contact details.
  const contacts = fieldsOfKind(message, 'email', 'phone');
  const own =
    fields.find((field) => field === message.asked) ??
    fields.find(({ form }) => contacts.some((contact) => contact.form === form)) ??
    fields[0];
  return fields.flatMap((field) => {
    const ways = field === own ? [labelled, introduced, unintroduced, amongWords] : [labelled];
    const named = ways.flatMap((way) =>
      clauses.flatMap((clause) => {
        const isYesOrNo = clause.words.length === 1 && agreementIn(clause, false) !== undefined;
        const name = isYesOrNo ? [] : way(message, clause, field);
        return name.length > 0 ? { clause, name, way } : [];
      }),
    );
    const found = named.find(({ name }) => name.length > 1) ?? named[0];
    if (!found) return [];
    const span = covering(...found.name);
    const typed = quoteOf(message, span);
    // Ordinary words in small letters could be anything.
    const isOrdinary = typed === typed.toLowerCase() && found.name.every(({ text }) => isEnglish(text));
    // Among other words, it may be the name of someone else whom they speak of.
    const others = found.way === amongWords ? found.clause.words.filter((word) => !contains(span, word)) : [];
    const mayBeOthers = others.some(({ text, start }) => isPersonWord(text) || start > span.end);
    return {
      clause: found.clause,
      span,
      field,
      value: tidy(typed),
      unsure: (isOrdinary && found.way !== labelled) || mayBeOthers,
    };
  });
}

function labelled(message: Message, clause: Clause, field: KnownField): Word[] {
  const isOwn = ({ start }: Span) =>
    OWNERS.has(clause.words.findLast(({ end }) => end <= start)?.text ?? 'my');
  const cue = longestOnly(findPhrases(clause.words, [...cuesOf(field), 'name'])).find(isOwn);
  const rest = (cue && wordsAfterLabel(message, clause, cue)) ?? [];
  const name = nameAt(message, rest);
  // "My name is hard to spell" gives none.
  return name.length === rest.length ||
    hasCapitals(message, name) ||
    name.some(({ text }) => !isEnglish(text))
    ? name
    : [];
}

function introduced(message: Message, clause: Clause, field: KnownField): Word[] {
  const [lead] = findPhrases(clause.words, INTRODUCTIONS, true);
  if (!lead) return [];
  const rest = clause.words.filter(({ start }) => start >= lead.end);
  const name = nameAt(message, rest);
  if (field === message.asked && !message.isOpening)
    return name.length === rest.length || hasCapitals(message, name) ? name : [];
  // "I'm Kenyan" and "I'm driving" introduce nobody. Unasked, it takes capitals, and a surname or a greeting.
  const isGreeting =
    message.clauses.some((each) => smallTalkIn(each) === 'greeting') && name.length === rest.length;
  return hasCapitals(message, name) && (name.length > 1 || isGreeting) ? name : [];
}

/** A clause that is nothing but a name. */
function unintroduced(message: Message, clause: Clause, field: KnownField): Word[] {
  const contacts = message.mentions.filter(({ kind }) => kind === 'email' || kind === 'phone');
  const all = clause.words.filter((word) => !contacts.some((mention) => overlaps(mention, word)));
  const rest = all.slice(
    Math.max(
      all.findIndex(({ text }) => !LEADS.has(text)),
      0,
    ),
  );
  const name = nameAt(message, rest);
  const after = rest.slice(name.length).map(({ text }) => text);
  const isAside = message.text[(rest[name.length]?.start ?? 0) - 1] === '(';
  if (!isAside && after.some((text) => !['please', 'thanks', 'here'].includes(text))) return [];
  const isFullName = name.length > 1 && hasCapitals(message, name);
  if (field === message.asked && !message.isOpening)
    return message.clauses.indexOf(clause) < 2 || isFullName ? name : [];
  // "It's Anne Leigh, not Ann Lee" says whose name it is by the one that it replaces.
  const stored = answerOf(message.answers, field.address);
  const isReplacing = typeof stored === 'string' && message.text.includes(`not ${stored}`);
  const isExpected = isReplacing || field === message.asked || after.includes('here') || contacts.length > 0;
  return isFullName && isExpected && name.some((word) => strangeWords(message, clause).includes(word))
    ? name
    : [];
}

/** Where a name was asked for or is spoken of, the one run of capitals in a sentence is that name. */
function amongWords(message: Message, clause: Clause, field: KnownField): Word[] {
  const isAsked = field === message.asked && !message.isOpening;
  const isSpokenOf =
    answerOf(message.answers, field.address) &&
    message.clauses.some((each) => findPhrases(each.words, [field.label]).length > 0);
  if (!(isAsked || isSpokenOf) || clause.words.some(({ text }) => NEGATIONS.has(text))) return [];
  const isCapital = (word: Word) => hasCapitals(message, [word]) && !FILLER.has(word.text);
  const start = clause.words.findIndex(
    (word, index) => isCapital(word) && (index > 0 || !isEnglish(word.text)),
  );
  if (start === -1 || ['in', 'at', 'from', 'to'].includes(clause.words[start - 1]?.text ?? '')) return [];
  const rest = clause.words.slice(start);
  const end = rest.findIndex((word) => !hasCapitals(message, [word]));
  const name = nameAt(message, end === -1 ? rest : rest.slice(0, end));
  return name.length > 1 && (isAsked || name.length === rest.length) ? name : [];
}

const hasCapitals = (message: Message, name: Word[]) =>
  name.every((word) => quoteOf(message, word)[0] !== word.text[0] || !/\p{Cased}/u.test(word.text)) &&
  message.text !== message.text.toUpperCase();

/** The run of words at the start that could be a person's name. */
function nameAt(message: Message, all: readonly Word[]): Word[] {
  // "Email" before an address is a label, and nobody's name.
  const labels = [...message.workflow.fields.values()].flatMap(({ terms = [], kind, label }) =>
    findPhrases(all, kind === 'email' || kind === 'phone' ? [label] : terms),
  );
  const stop = all.findIndex((word, index) => {
    const typed = quoteOf(message, word);
    const isAmongNames = all.length > 1 && isCapitalised(typed);
    const isInitial = index > 0 && isAmongNames && typed.length === 1 && typed !== 'I';
    const isCommon =
      (FILLER.has(word.text) || CHATTER.has(word.text)) &&
      !isInitial &&
      !(isAmongNames && NAMES_TOO.has(word.text));
    // A weekday with a surname after it is a first name.
    const next = all[index + 1];
    const isFirstName =
      isAmongNames && next && !isEnglish(next.text) && isCapitalised(quoteOf(message, next));
    const isVerb = typed === word.text && typed.length > 5 && typed.endsWith('ing') && isEnglish(typed);
    const isAside = index > 0 && message.text[word.start - 1] === '(' && !isCapitalised(typed);
    return (
      isCommon ||
      isVerb ||
      isAside ||
      hasDigit(typed) ||
      labels.some((span) => overlaps(span, word)) ||
      message.mentions.some(
        (each) => overlaps(each, word) && each.kind !== 'proper' && !(each.kind === 'date' && isFirstName),
      )
    );
  });
  const name = stop === -1 ? [...all] : all.slice(0, stop);
  return name.length <= LONGEST_NAME ? name : [];
}

/** A name typed all in one case gets capitals. Any other spelling is the owner's own. */
function tidy(name: string): string {
  const spaced = name.replace(/\s+/g, ' ');
  if (spaced !== spaced.toLowerCase() && spaced !== spaced.toUpperCase()) return spaced;
  return spaced.toLowerCase().replace(/(?<![\p{L}\p{M}])\p{L}/gu, (letter) => letter.toUpperCase());
}
