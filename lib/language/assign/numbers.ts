import { isObject } from '@/lib/core/base/json';
import { answerOf } from '@/lib/core/definition/workflow';
import type { Clause } from '@/lib/language/clauses';
import { FILLER, NEUTRAL } from '@/lib/language/common-words';
import type { Message } from '@/lib/language/message';
import { fieldsOfKind, quoteOf } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { isPersonWord } from '@/lib/language/people';
import { isCurrencyName } from '@/lib/language/readers/currency-names';
import type { Mention, MentionOf } from '@/lib/language/readers/mention';
import type { Span } from '@/lib/language/text';
import { stemOf } from '@/lib/language/text';
import { strangeWords } from '@/lib/language/unread';
import { mentionsAny } from '@/lib/language/vocabulary/derive-cues';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { cueFor, cuesIn, isBare, wantedAmong, wordsBefore } from './choose-field';

/** A smaller bare number is money only where an amount was asked for. */
const LEAST_AMOUNT = 20;
const SHORT_UNITS = new Set(['day', 'week', 'month'].map(stemOf));

/** A number says nothing of what it counts. The noun after it does, else the words before it, else the question. */
export function fieldForNumber(
  message: Message,
  clause: Clause,
  mention: MentionOf<'number'>,
  taken: KnownField[],
): KnownField | undefined {
  const [next, afterNext] = clause.words.filter(({ start }) => start >= mention.end);
  // A bare number is taken to be in the workflow's currency, which "80,000 francs" is not.
  const isForeign = [next, afterNext].some((word) => word && isCurrencyName(word.text));
  const numeric = fieldsOfKind(message, 'number', 'headcount', 'duration', 'money').filter(
    ({ kind }) => kind !== 'money' || !isForeign,
  );
  const fields = [
    ...numeric.filter((field) => field.kind !== 'money' || mention.value >= LEAST_AMOUNT),
    ...fieldsOfKind(message, 'text').filter(({ holds }) => holds === 'rating'),
  ];
  const cue = cueFor(message, clause, mention, fields);
  if (cue?.ignores || countsNothing(message, clause, mention)) return undefined;
  const wanted = wantedAmong(message, numeric, taken) ?? wantedAmong(message, numeric);

  const hasNoun =
    next !== undefined && !isBare(message, { ...clause, words: [next] }) && !NEUTRAL.has(next.text);
  // "18 months old" is not the age that "How old?" means, unless the field speaks of months.
  const isInOtherUnit = (field: KnownField) =>
    next && SHORT_UNITS.has(next.stem) && !mentionsAny(`${field.label} ${field.question}`, next.text);
  const counted = cuesIn(clause, fields).find(
    ({ start }) => start === next?.start || (hasNoun && start === afterNext?.start),
  );
  if (counted && !counted.ignores) return isInOtherUnit(counted.field) ? undefined : counted.field;
  // "Four suitcases" is no party, but "four years" is an age if the question spoke of years.
  if (hasNoun)
    return wanted &&
      (mentionsAny(wanted.question, next.text) ||
        (wanted.kind === 'money' && mention.value >= LEAST_AMOUNT) ||
        (next.stem === 'star' && mentionsAny(wanted.label, 'rating')))
      ? wanted
      : undefined;

  const before = wordsBefore(clause, mention);
  if (/\bfor(?: just| only)?$/.test(before) && cue?.field.kind !== 'money')
    return wanted?.kind === 'duration'
      ? wanted
      : (numeric.find(({ kind }) => kind === 'headcount') ?? wanted);
  const isLinked =
    cue &&
    clause.words.every(({ start, end, text }) => start < cue.end || end > mention.start || FILLER.has(text));
  if (cue && (isLinked || !cue.field.isUncued)) return cue.field;
  const age = numeric.find(({ label }) => mentionsAny(label, 'age'));
  if (age && !wanted && ['hes', 'shes', 'im'].includes(before) && !next) return age;
  // "My daughter is 6" is an age.
  if (wanted)
    return wanted.kind === 'headcount' &&
      clause.words.some(({ text, end }) => end <= mention.start && isPersonWord(text))
      ? undefined
      : wanted;
  if (clause.mentions.some((other) => other !== mention && !isNegated(message.clauses, clause, other)))
    return undefined;
  return strangeWords(message, clause).length === 0 ? corrected(message, mention, numeric) : undefined;
}

/** "Number two" picks an option, "find one" is a pronoun, and the 10 of "8 out of 10" is only a scale. */
function countsNothing(message: Message, clause: Clause, mention: Span): boolean {
  const before = message.text.slice(clause.start, mention.start);
  if (/(?:\b(?:(?<!\b(?:the|our|my|total) )number|option|choice)|\d out of) $|\d\/$/i.test(before))
    return true;
  if (quoteOf(message, mention).toLowerCase() !== 'one') return false;
  const isCounted = /(?:^|\b(?:for|of|is|be|to|just|only|the|it|that|need|shes|hes))$/.test(
    wordsBefore(clause, mention),
  );
  const next = clause.words.find(({ start }) => start >= mention.end)?.text ?? '';
  return !isCounted || ['in', 'with', 'that', 'which', 'is', 'has', 'of', 'way'].includes(next);
}

/** "Not three, four" corrects the field that holds three, and "make it four" the only one that holds a number. */
function corrected(message: Message, mention: Mention, numeric: KnownField[]): KnownField | undefined {
  const held = (field: KnownField) => {
    const value = answerOf(message.answers, field.address);
    return isObject(value) ? value.amount : value;
  };
  const denied = message.mentions.flatMap((other) =>
    other.kind === 'number' && other !== mention ? other.value : [],
  );
  const [only, other] = numeric.filter((field) =>
    denied.length > 0
      ? denied.includes(Number(held(field)))
      : message.isCorrection && field.kind !== 'money' && typeof held(field) === 'number',
  );
  return other ? undefined : only;
}
