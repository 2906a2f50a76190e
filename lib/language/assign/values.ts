import { Temporal } from 'temporal-polyfill';
import type { Json } from '@/lib/core/base/json';
import { midSentence } from '@/lib/core/base/prose';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
import type { Clause } from '@/lib/language/clauses';
import type { Candidate, Finding } from '@/lib/language/finding';
import { isCandidate } from '@/lib/language/finding';
import { fieldsOfKind, isPasted, type Message, quoteOf, type ReadingScene } from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import { DAYS_IN } from '@/lib/language/readers/calendar-words';
import type { Mention } from '@/lib/language/readers/mention';
import type { Span } from '@/lib/language/text';
import { fold, lengthOf } from '@/lib/language/text';
import { sentenceOf, strangeWords } from '@/lib/language/unread';
import { mentionsAny } from '@/lib/language/vocabulary/derive-cues';
import type { KnownField, Side } from '@/lib/language/vocabulary/known-field';
import { cueFor, wantedAmong, wordsBefore } from './choose-field';
import { fieldForNumber } from './numbers';
import { fieldForProperName, wholeName } from './places';

/** These can hardly be about anything else, so a lone field of their kind takes them without a cue. */
const SELF_EVIDENT: Mention['kind'][] = ['email', 'phone', 'headcount', 'code'];

/** Gives times, counts, amounts, codes, places and contact details to fields. */
export function assignValues(message: Message, clauses: readonly Clause[]): (Candidate | Finding)[] {
  const found: (Candidate | Finding)[] = [];
  for (const clause of clauses) {
    for (const mention of clause.mentions.filter((each) => !isNegated(message.clauses, clause, each))) {
      const field = fieldFor(
        message,
        clause,
        mention,
        found.filter(isCandidate).map((each) => each.field),
      );
      if (field) found.push(...candidatesFor(message, clause, mention, field));
    }
  }
  return found;
}

/** "Four or five of us" and "about ten" are guesses. */
const ROUGHLY = /(?:\d ?-|\b(?:or|(?<!(?:how|what) )about|around)|(?<!from \d*)\d to) ?$/i;

function candidatesFor(
  message: Message,
  clause: Clause,
  mention: Mention,
  field: KnownField,
): (Candidate | Finding)[] {
  if (mention.kind === 'time' && mention.zone)
    return [
      {
        clause,
        doubt: `“${quoteOf(message, mention)}” is in another time zone, and I need the ${midSentence(field.label)} in local time.`,
      },
    ];
  const span = field.holds === 'name' && message.asked === field ? wholeName(message, mention) : mention;
  const value = field.kind === 'text' ? quoteOf(message, span) : valueFor(message, field, mention);
  if (value === undefined) return [];
  const held = answerOf(message.answers, field.address);
  const sign = field.kind === 'number' ? signOfChange(message, clause, mention) : 0;
  if (sign !== 0 && typeof held === 'number' && typeof value === 'number')
    return [{ clause, span, field, value: held + sign * value, isRelative: true }];
  const candidate = {
    clause,
    span,
    field,
    value,
    isRelative: mention.kind === 'delay' || ('relative' in mention && mention.relative),
    isRough: field.kind === 'headcount' && ROUGHLY.test(message.text.slice(clause.start, mention.start)),
    // "Three days" is in doubt only where nights are counted.
    unsure: mention.unsure && (field.kind !== 'duration' || field.unit === 'nights'),
  };
  const later = mention.kind === 'time' && mention.unsure && mention.orElse;
  return later ? [candidate, { ...candidate, value: later }] : [candidate];
}

/** "20 more copies" and "another 20" add to a count, and "5 fewer" takes from it. */
function signOfChange({ text }: Message, clause: Clause, mention: Mention): -1 | 0 | 1 {
  const after = fold(text.slice(mention.end, clause.end));
  const [, word] = /^ (?:\p{L}+ )?(more|extra|additional|fewer|less)\b(?! than| or)/u.exec(after) ?? [];
  if (word && !after.startsWith(' or ')) return word === 'fewer' || word === 'less' ? -1 : 1;
  return /\b(?:another|an extra|an additional|a further)$/.test(wordsBefore(clause, mention)) ? 1 : 0;
}

function fieldFor(
  message: Message,
  clause: Clause,
  mention: Mention,
  taken: KnownField[],
): KnownField | undefined {
  if (mention.kind === 'date' || mention.kind === 'shift') return undefined;
  if (mention.kind === 'number') return fieldForNumber(message, clause, mention, taken);
  if (mention.kind === 'proper') return fieldForProperName(message, clause, mention, taken);
  const { asked } = message;
  // "Six weeks" answers "How many weeks?", whatever kind of number that is.
  if (asked?.kind === 'number' && valueFor(message, asked, mention) !== undefined) return asked;
  const fields = fieldsOfKind(
    message,
    mention.kind === 'minutes' ? 'duration' : mention.kind === 'delay' ? 'time' : mention.kind,
  ).filter(
    (field) =>
      valueFor(message, field, mention) !== undefined &&
      (mention.kind !== 'code' || validate(field, mention.value).ok),
  );
  const cue = cueFor(message, clause, mention, fields);
  const side = mention.kind === 'time' ? sideOfTime(message, clause, mention, fields) : undefined;
  if (side) return fields.find((field) => field.side === side);
  if (cue) return cue.ignores ? undefined : cue.field;

  const wanted = wantedAmong(message, fields, taken) ?? wantedAmong(message, fields);
  const only = fields.length === 1 ? fields[0] : undefined;
  const bare = strangeWords(message, clause).length === 0;
  const isBeside = (kind: Mention['kind']) =>
    (isPasted(message) ? message.clauses : sentenceOf(message, clause)).some(({ mentions }) =>
      mentions.some((other) => other.kind === kind),
    );
  if (wanted) return wanted;
  // With nothing to say what it is, "4x4" or "A104" may be any kind of code.
  if (
    mention.kind === 'code' &&
    lengthOf(mention) <= SHORT_CODE &&
    !isBeside('time') &&
    (!bare || afterArticle(clause, mention))
  )
    return undefined;
  if (SELF_EVIDENT.includes(mention.kind) || fields.every(({ isUncued }) => isUncued))
    return only ?? fields.find((field) => field.side === 'start');
  const isInTimetable = mention.kind === 'time' && isBeside('code') && (bare || !isPasted(message));
  return isInTimetable || (bare && (mention.kind === 'money' || message.isCorrection)) ? only : undefined;
}

const SHORT_CODE = 6;
const afterArticle = ({ words }: Clause, { start }: Span) =>
  ['a', 'an'].includes(words.findLast(({ end }) => end <= start)?.text ?? '');

/** A timetable gives a start and then an end, in columns, on two lines or with an arrow between. */
function sideOfTime(
  message: Message,
  clause: Clause,
  mention: Mention,
  fields: KnownField[],
): Side | undefined {
  const isIgnored = (each: Clause, time: Mention) => cueFor(message, each, time, fields)?.ignores;
  if (!fields.some(({ side }) => side) || !message.mentions.some(({ kind }) => kind === 'code'))
    return undefined;
  if (isIgnored(clause, mention) || message.isCorrection) return undefined;
  const times = message.clauses.flatMap((each) =>
    each.mentions.filter((other) => other.kind === 'time' && !isIgnored(each, other)),
  );
  return times.length === 2 && !/\bor\b/i.test(message.text.slice(times[0]?.end, times[1]?.start))
    ? times[0] === mention
      ? 'start'
      : 'end'
    : undefined;
}

const MINUTES_IN = { minutes: 1, hours: 60 };

/** A mention's value in the field's own terms, if it can have one. */
export function valueFor(
  { workflow, answers }: ReadingScene,
  field: Field,
  mention: Mention,
): Json | undefined {
  const { kind, unit = 'days' } = field;
  const current = answerOf(answers, field.address);
  const counted = (count: number, relative?: boolean) =>
    !relative ? count : typeof current === 'number' ? current + count : undefined;
  switch (mention.kind) {
    case 'date':
    case 'shift':
      return undefined;
    case 'delay':
      return kind === 'time' && typeof current === 'string' && current !== field.noPreference
        ? Temporal.PlainTime.from(current)
            .add({ minutes: mention.minutes })
            .toString({ smallestUnit: 'minute' })
        : undefined;
    case 'duration':
      if (kind === 'number') return inUnitOf(field, mention.days);
      return kind === 'duration' && !(unit in MINUTES_IN)
        ? counted(mention.days, mention.relative)
        : undefined;
    case 'minutes':
      return unit === 'minutes' || unit === 'hours' ? mention.value / MINUTES_IN[unit] : undefined;
    case 'headcount':
      if (kind === 'number') return mention.relative ? undefined : mention.value;
      return kind === 'headcount' ? counted(mention.value, mention.relative) : undefined;
    case 'proper':
      return kind === 'place' || kind === 'text' ? mention.value : undefined;
    case 'number':
      if (kind === 'money')
        return workflow.currency && { amount: mention.value, currency: workflow.currency.code };
      return kind === 'number' || kind === 'headcount' || kind === 'duration' ? mention.value : undefined;
    default:
      return mention.kind === kind ? mention.value : undefined;
  }
}

/** A length as a count of the days, nights or weeks that a field's own words speak of. */
function inUnitOf({ label, question }: Field, days: number): number | undefined {
  const unit = Object.keys(DAYS_IN).find((name) => mentionsAny(`${label} ${question}`, name));
  return unit ? days / (DAYS_IN[unit] ?? 1) : undefined;
}
