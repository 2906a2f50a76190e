import { Temporal } from 'temporal-polyfill';
import { matchesOf, spanOf } from '@/lib/language/text';
import { DAYS_IN, MONTH, monthOf, WEEKDAY, weekdayOf } from './calendar-words';
import { date, type Mention, type Reader } from './mention';
import { COUNT, toNumber } from './numbers';

type Day = Temporal.PlainDate;
type InYear = (year: number) => Day;

const fixed =
  (month: number, day: number): InYear =>
  (year) =>
    new Temporal.PlainDate(year, month, day);
const plus =
  (inYear: InYear, days: number): InYear =>
  (year) =>
    inYear(year).add({ days });

/** The nth such weekday of a month. 0 is the last of the month before. */
const nth =
  (count: number, weekday: number, month: number): InYear =>
  (year) => {
    const first = new Temporal.PlainDate(year, 1, 1).add({ months: month - 1 });
    return first.add({ days: ((weekday - first.dayOfWeek + 7) % 7) + (count - 1) * 7 });
  };

/** The Sunday after the paschal full moon. It holds from 1900 to 2199. */
const easter: InYear = (year) => {
  const days = (19 * (year % 19) + 24) % 30;
  const moon = fixed(3, 21)(year).add({ days: days >= 28 ? days - 1 : days });
  return moon.add({ days: 7 - (moon.dayOfWeek % 7) });
};

const thanksgiving = nth(4, 4, 11);

/** Longer names come first. Some are on another day, or none, outside the United States. */
const HOLIDAYS: [name: string, day: InYear, region?: string][] = [
  ['(?:christmas|xmas) eve', fixed(12, 24)],
  ['(?:christmas|xmas)(?: day)?', fixed(12, 25)],
  ['boxing day', fixed(12, 26)],
  ["new year'?s? eve", fixed(12, 31)],
  ["new year(?:'?s)? day|new year'?s", fixed(1, 1)],
  ["valentine'?s(?: day)?", fixed(2, 14)],
  ["(?:st\\.?|saint) patrick'?s(?: day)?", fixed(3, 17)],
  ["(?:international )?workers'? day|may day", fixed(5, 1)],
  ['halloween', fixed(10, 31)],
  ['good friday', plus(easter, -2)],
  ['easter monday', plus(easter, 1)],
  ['easter(?: sunday| day)?', easter],
  ['black friday', plus(thanksgiving, 1)],
  ['cyber monday', plus(thanksgiving, 4)],
  ['thanks ?giving(?: day)?', thanksgiving, 'US'],
  ['independence day', fixed(7, 4), 'US'],
  ['(?:mlk|martin luther king(?: jr\\.?)?) day', nth(3, 1, 1), 'US'],
  ["mother'?s day", nth(2, 7, 5), 'US'],
  ['memorial day', nth(0, 1, 6), 'US'],
  ["father'?s day", nth(3, 7, 6), 'US'],
  ['labou?r day', nth(1, 1, 9), 'US'],
];
const HOLIDAY = new RegExp(
  String.raw`\b(?:${HOLIDAYS.map(([name]) => `(${name})`).join('|')})\b(?! weekend| holiday)(?: (?:of |in )?(?<year>20\d\d))?`,
  'g',
);

const PLACES = ['last', 'first|1st', 'second|2nd', 'third|3rd', 'fourth|4th'];
const NTH_WEEKDAY = new RegExp(
  `\\b(?:the )?(${PLACES.join('|')}) (${WEEKDAY}) (?:of|in) (?:(${MONTH})|(this|next|the) month)\\b`,
  'g',
);
const WEEKS_AHEAD = new RegExp(`\\b(${WEEKDAY}),? (?:in (${COUNT}) weeks|(${COUNT}) weeks from now)`, 'g');
const WEEKDAYS_AHEAD = new RegExp(`\\b(${COUNT}) (${WEEKDAY})s? from (?:now|today)`, 'g');
const MONTHS_AHEAD = new RegExp(
  `\\bin (${COUNT}|an?) (month|year)s?\\b|\\b(${COUNT}|an?) (month|year)s? from (?:now|today)`,
  'g',
);
const FROM_NOW = new RegExp(
  `(?<!\\bfor )\\b(${COUNT}|an?) (day|week|fortnight)s? (?:from now|today)\\b|\\bthis (?:day|morning|afternoon|evening)\\b`,
  'g',
);

/** Days that are worked out: "Good Friday", "the first Friday of May", "Monday in two weeks". */
export const readNamedDays: Reader = (text, setting) => {
  const today = () => Temporal.PlainDate.from(setting.today);
  const mention = (match: RegExpExecArray, { year, month, day }: Day) =>
    date(spanOf(match), { year, month, day });
  function coming(inYear: InYear): Day {
    const day = inYear(today().year);
    return Temporal.PlainDate.compare(day, today()) < 0 ? inYear(today().year + 1) : day;
  }

  const holidays = matchesOf(text, HOLIDAY).flatMap((match): Mention[] => {
    const [, inYear, region] = HOLIDAYS[match.slice(1).findIndex(Boolean)] ?? [];
    if (!inYear || (region && region !== new Intl.Locale(setting.workflow.locale).region)) return [];
    // "Over Easter" is a season.
    const unsure = /\b(?:over|around|during|at|after|before) $/.test(text.slice(0, match.index));
    if (match.groups?.year) return [{ ...mention(match, inYear(Number(match.groups.year))), unsure }];
    const next = coming(inYear);
    const found = mention(match, next);
    const latest = next.equals(today()) ? next : inYear(next.year - 1);
    return [{ ...found, parts: { ...found.parts, latest: latest.toString() }, unsure }];
  });
  const counted = matchesOf(text, NTH_WEEKDAY).map((match) => {
    const [, place = '', weekday = '', month, which] = match;
    const count = PLACES.findIndex((words) => words.split('|').includes(place));
    const inMonth = (month ? monthOf(month) : today().month + Number(which === 'next')) + Number(count === 0);
    return mention(match, coming(nth(count, weekdayOf(weekday), inMonth)));
  });
  const inWeeks = matchesOf(text, WEEKS_AHEAD).map((match) =>
    mention(
      match,
      today().add({
        days: 7 * toNumber(match[2] ?? match[3] ?? '') + weekdayOf(match[1] ?? '') - today().dayOfWeek,
      }),
    ),
  );
  const fromNow = matchesOf(text, FROM_NOW)
    .filter(({ index }) => !inWeeks.some(({ start, end }) => start <= index && index < end))
    .map((match) =>
      mention(match, today().add({ days: toNumber(match[1] ?? '0') * (DAYS_IN[match[2] ?? ''] ?? 1) })),
    );
  const byWeekdays = matchesOf(text, WEEKDAYS_AHEAD).map((match) => {
    const untilNext = (weekdayOf(match[2] ?? '') - today().dayOfWeek + 7) % 7 || 7;
    return mention(match, today().add({ days: untilNext + 7 * (toNumber(match[1] ?? '') - 1) }));
  });
  const byMonths = matchesOf(text, MONTHS_AHEAD).map((match) =>
    mention(
      match,
      today().add({
        months: toNumber(match[1] ?? match[3] ?? '') * ((match[2] ?? match[4]) === 'year' ? 12 : 1),
      }),
    ),
  );
  return [...holidays, ...counted, ...inWeeks, ...fromNow, ...byWeekdays, ...byMonths];
};
