import { matchesOf, spanOf } from '@/lib/language/text';
import { DAYS_IN } from './calendar-words';
import type { Reader } from './mention';
import { COUNT, toNumber } from './numbers';

// "in three days" and "two days ago" are dates, and "18,000 a night" is a rate.
const DURATION = new RegExp(
  String.raw`(?<!\b(?:in|within) )\b(?<count>${COUNT}|another|a couple(?: of)?|(?<=(?:^|for|stay|staying|just|only) ?)an?(?: single)?|an(?= extra))[ -]?(?<more>(?:more|extra) )?` +
    String.raw`(?<unit>night|day|week|fortnight)s?\b(?! (?:ago|from|after|before|trip|pass)\b(?<!nights? (?:from|trip))(?<!for \w+ \w+ from))(?<longer> (?:more|longer))?`,
  'g',
);

const LENGTH = `(${COUNT}|an?) (day|week|fortnight|hour|minute)s?`;
const SHIFT = new RegExp(
  `\\b(?:${LENGTH} (earlier|early|sooner|later)|(back|forward) (?:by )?${LENGTH})\\b`,
  'g',
);

/** "A day earlier" and "back a week" move a date that is already known, and "an hour later" a time. */
export const readShifts: Reader = (text) =>
  matchesOf(text, SHIFT).map((match) => {
    const [count = '', unit = '', way = ''] = match[4] ? [match[5], match[6], match[4]] : match.slice(1);
    const steps = toNumber(count) * (way === 'later' || way === 'back' ? 1 : -1);
    const days = DAYS_IN[unit];
    return days
      ? { kind: 'shift', ...spanOf(match), days: steps * days }
      : { kind: 'delay', ...spanOf(match), minutes: steps * (unit === 'hour' ? 60 : 1) };
  });

export const readDurations: Reader = (text) =>
  matchesOf(text, DURATION).map((match) => {
    const { count = '', more, unit = '', longer } = match.groups ?? {};
    const change = /\b(?:(add|extend)|shorten|cut)\w*(?:(?: \w+){0,4} by| on)? $/.exec(
      text.slice(Math.max(match.index - 40, 0), match.index),
    );
    const relative = Boolean(more || longer || change) || count === 'another';
    const days =
      toNumber(count.replace(' single', '')) * (DAYS_IN[unit] ?? 1) * (change && !change[1] ? -1 : 1);
    // "Three days" may mean two nights or three.
    return { kind: 'duration', ...spanOf(match), days, relative, unsure: unit === 'day' && !relative };
  });

const SHORT = new RegExp(
  String.raw`(?<!\bin )\b(?:half an hour|(${COUNT}(?:\.\d+)?|an?)( and a half)?[ -]?(?:hours?|hrs?|h)\b( and a half)?(?: (?:and )?(${COUNT}) ?min(?:ute)?s?)?|(${COUNT})[ -]?min(?:ute)?s?)\b`,
  'g',
);

/** Only where a field could take one, as "two hours away" is otherwise no value. */
export const readMinutes: Reader = (text, { workflow }) =>
  [...workflow.fields.values()].some(({ unit }) => unit === 'minutes' || unit === 'hours')
    ? matchesOf(text, SHORT).map((match) => {
        const [whole, hours = '0', half, halfAfter, beyond, minutes = beyond ?? '0'] = match;
        const extra = half || halfAfter || whole.startsWith('half an') ? 30 : 0;
        return { kind: 'minutes', ...spanOf(match), value: toNumber(hours) * 60 + toNumber(minutes) + extra };
      })
    : [];
