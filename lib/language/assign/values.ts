import { validate } from '@/lib/core/answers';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { showValue } from '@/lib/core/display';
import { type Json, sameValue } from '@/lib/core/json';
import { listOf, midSentence } from '@/lib/core/prose';
import { type Clause, speaksOfSelf } from '@/lib/language/clauses';
import {
  answerIn,
  type Backdrop,
  type Finding,
  fieldsOfKind,
  isPasted,
  type Message,
  quoteOf,
} from '@/lib/language/message';
import { isNegated } from '@/lib/language/negation';
import type { Mention } from '@/lib/language/readers/mention';
import type { KnownField, Side } from '@/lib/language/vocabulary/vocabulary';
import { cueFor, isBare, wantedAmong, wordsBefore } from './choose-field';
import { fieldForNumber } from './numbers';
import { fieldForProperName } from './places';

/** These can hardly be about anything else, so a lone field of their kind takes them without a cue. */
const SELF_EVIDENT: Mention['kind'][] = ['email', 'phone', 'headcount', 'code'];

/** Gives times, counts, amounts, codes, places and contact details to fields. `used` are quotes that have found theirs. */
export function assignValues(
  message: Message,
  clauses: readonly Clause[],
  used: readonly unknown[],
): Finding[] {
  const placed: { clause: Clause; mention: Mention; field: KnownField; value: Json }[] = [];
  for (const clause of clauses) {
    for (const mention of clause.mentions.filter(
      (each) => !isNegated(message.clauses, clause, each) && !used.includes(quoteOf(message, each)),
    )) {
      const field = fieldFor(
        message,
        clause,
        mention,
        placed.map((entry) => entry.field),
      );
      const value =
        field?.kind === 'text' ? quoteOf(message, mention) : field && valueFor(message, field, mention);
      if (field && value !== undefined) placed.push({ clause, mention, field, value });
    }
  }
  return [...new Set(placed.map(({ field }) => field))].flatMap((field): Finding[] => {
    const own = placed.filter((entry) => entry.field === field);
    const last = own.at(-1);
    if (!last) return [];
    const { clause, mention, value } = last;
    if (!message.isCorrection && own.some((entry) => !sameValue(entry.value, value))) {
      const shown = listOf([...new Set(own.map((entry) => showValue(field, entry.value, message.today)))]);
      return [{ clause, doubt: `I can keep one ${midSentence(field.label)}, and you gave ${shown}.` }];
    }
    // "Four or five of us" and "about ten" are hedges.
    const isRough =
      field.kind === 'headcount' &&
      /(?:\d ?-|\b(?:or|(?<!(?:how|what) )about|around)|(?<!from \d*)\d to) ?$/i.test(
        message.text.slice(clause.start, mention.start),
      );
    // "Three days" is in doubt only where nights are counted.
    const unsure = isRough || (mention.unsure && (field.kind !== 'duration' || field.unit === 'nights'));
    return [answerIn(clause, field, { value, quote: quoteOf(message, mention), unsure })];
  });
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
  const fields = fieldsOfKind(message, mention.kind === 'minutes' ? 'duration' : mention.kind).filter(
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
  const bare = isBare(message, clause);
  const isBeside = (kind: Mention['kind']) =>
    message.clauses.some(
      ({ sentence, mentions }) =>
        (sentence === clause.sentence || isPasted(message)) && mentions.some((other) => other.kind === kind),
    );
  // With nothing to say what it is, "4x4" or "A104" may be any kind of code.
  const isStray =
    mention.kind === 'code' &&
    !wanted &&
    !/\d{5}/.test(String(mention.value)) &&
    !isBeside('time') &&
    (!bare || /\ban?$/.test(wordsBefore(clause, mention)));
  if (isStray) return undefined;
  if (SELF_EVIDENT.includes(mention.kind) || fields.every(({ isUncued }) => isUncued))
    return wanted ?? only ?? fields.find((field) => field.side === 'start');
  if (bare && wanted) return wanted;
  if (
    mention.kind === 'time' &&
    (clause.mentions.some(({ kind }) => kind === 'code') ||
      (isBeside('code') && !isPasted(message)) ||
      (wanted && speaksOfSelf(clause)))
  )
    return wanted ?? only;
  return bare && (mention.kind === 'money' || isBeside('code') || message.isCorrection) ? only : undefined;
}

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
export function valueFor({ workflow, answers }: Backdrop, field: Field, mention: Mention): Json | undefined {
  const { kind, unit = 'days' } = field;
  const current = answerOf(answers, field.address);
  const counted = (count: number, relative?: boolean) =>
    !relative ? count : typeof current === 'number' ? current + count : undefined;
  switch (mention.kind) {
    case 'date':
    case 'shift':
      return undefined;
    case 'duration':
      return kind === 'duration' && !(unit in MINUTES_IN)
        ? counted(mention.days, mention.relative)
        : undefined;
    case 'minutes':
      return unit === 'minutes' || unit === 'hours' ? mention.value / MINUTES_IN[unit] : undefined;
    case 'headcount':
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
