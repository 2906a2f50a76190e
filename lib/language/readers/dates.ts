import * as chrono from 'chrono-node/en';
import { tellsOfPast } from '@/lib/core/definition/workflow';
import { mask, matchesOf, spanOf } from '@/lib/language/text';
import { MONTH, monthOf, WEEKDAY, weekdayOf } from './calendar-words';
import type { Setting } from './mention';
import { date, type Mention, type Reader } from './mention';

const IN_DIGITS =
  /(?<![\d/.:-])(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)([-/.])(\d\d?)\5(\d{4}|\d\d)|(\d\d?)(?:\/|(?<=\bon \d+)[-.](?!\d\d? ?[a-z]))(\d\d?))(?![\d/]|\.\d)/g;

function isDayFirst(locale: string): boolean {
  const order = new Intl.DateTimeFormat(locale).formatToParts(0).map(({ type }) => type);
  return order.indexOf('day') < order.indexOf('month');
}

/** Two digits that would be years ahead are the last century's, as in a date of birth. */
function yearOf(digits: string, { today, workflow }: Setting): number {
  const year = Number(digits.padStart(4, '20'));
  return digits.length === 2 && tellsOfPast(workflow) && year > Number(today.slice(0, 4)) + 2
    ? year - 100
    : year;
}

/** Read here, not by chrono, which drops "31/4/2027" where we want to say that there is no such day. */
export const readDatesInDigits: Reader = (text, setting) => {
  const { workflow } = setting;
  return matchesOf(text, IN_DIGITS).flatMap((match): Mention | Mention[] => {
    const [year, month, day] = match.slice(1, 4).map(Number);
    if (year) return date(spanOf(match), { year, month, day });
    // "8/10" is a score, where a number was asked for.
    if (setting.expects[0] === 'number' && match[9])
      return { kind: 'number' as const, ...spanOf(match), value: Number(match[8]) };
    if (match[0] === '24/7') return [];
    const [a, b] = [Number(match[4] ?? match[8]), Number(match[6] ?? match[9])];
    const parts = (isDayFirst(workflow.locale) ? b <= 12 || a > 12 : a > 12)
      ? { day: a, month: b }
      : { day: b, month: a };
    return date(spanOf(match), { ...parts, year: match[7] ? yearOf(match[7], setting) : undefined });
  });
};

/** What chrono would merge or misread: range words, weekdays, and dashes between days. All are read below. */
const NOT_FOR_CHRONO = new RegExp(
  `\\b(?:to|till?|until|through|thru|now|before|after|${WEEKDAY}|(?:next|this|last) (?:week|month|year)|weekend|(?:next|following|same) day)\\b|\\s-\\s|(?<=\\b\\d\\d?(?:st|nd|rd|th)?)-(?=\\s?\\d\\d?(?:\\D|$))|(?<=\\d (?:${MONTH}))-|(?<=(?:${MONTH}) \\d\\d?)-`,
  'g',
);
const DAY_AND_MONTH = new RegExp(
  `\\b(\\d\\d?)(?:st|nd|rd|th)? (?:of )?(${MONTH})\\b(?: (\\d{4}))?|\\b(${MONTH}) (\\d\\d?)(?:st|nd|rd|th)?\\b`,
  'g',
);

export const readDatesInWords: Reader = (text, setting) => {
  const { today, workflow, expects } = setting;
  const [thisYear = 0, month = 1, day] = today.split('-').map(Number);
  // Local noon on both sides of the call, so the server's time zone can't move a day.
  const reference = new Date(thisYear, month - 1, day, 12);
  const visible = mask(text, matchesOf(text, NOT_FOR_CHRONO).map(spanOf));

  const found = chrono.casual.parse(visible, reference).flatMap(({ index, text: words, start }) => {
    if (!start.isCertain('day') || !start.isCertain('month') || /\b(hours?|hrs?|min\w*|sec\w*)\b/.test(words))
      return [];
    const known = (unit: 'year' | 'month' | 'day') =>
      start.isCertain(unit) ? (start.get(unit) ?? undefined) : undefined;
    // The dot of "8 Apr." may also end the sentence.
    const span = { start: index, end: index + words.replace(/\.$/, '').length };
    const parts = { year: known('year'), month: known('month'), day: known('day') };
    // Two digits after a date are its year only when that year is near, or a day in the past was asked for.
    const stray = /(?<=\d.*),? \d\d$/.exec(words);
    if (stray && tellsOfPast(workflow) && expects[0] === 'date')
      return date(span, { ...parts, year: yearOf(words.slice(-2), setting) });
    if (stray && (parts.year ?? 0) - thisYear !== 0 && (parts.year ?? 0) - thisYear !== 1) {
      return date({ ...span, end: index + stray.index }, { ...parts, year: undefined });
    }
    return date(span, parts);
  });
  // What chrono left is a day that its month lacks, in this year at least.
  const rest = matchesOf(mask(text, found), DAY_AND_MONTH).map((match) =>
    date(spanOf(match), {
      day: Number(match[1] ?? match[5]),
      month: monthOf(match[2] ?? match[4] ?? ''),
      year: match[3] ? Number(match[3]) : undefined,
    }),
  );
  return [...found, ...rest];
};

const ORDINAL =
  /\b(?:the )?(\d\d?)(?:st|nd|rd|th)\b(?! (?:one|option|place|choice|time|birthday|anniversary|floor|class|st(?:reet)?|ave(?:nue)?)\b)|(?<=\bon )(?:the )?(\d\d?)(?= ?(?:$|[,!?#]|\.(?!\d)| (?:at|and|of|for)\b))/g;
const NAMED_DAY = new RegExp(
  String.raw`\b(?:(this coming|this|next|coming|following|last) |(this|next) week(?:'s|,| on)? )?(${WEEKDAY}|weekend)\b(?:,? (?:of |in |for )?(?:the )?(this|next|following|coming) week\b|( after next\b| after(?= ?(?:$|[,.!?]|that|please))))?`,
  'g',
);
const WEEK_APART = /\b(this|next) week\b(?:,| maybe| say| on| from| probably)* $/;
const WEEKS: Record<string, 'this' | 'next'> = { this: 'this', next: 'next', following: 'next' };

/** A day without its month: "the 9th", "Friday", "next weekend". */
export const readLooseDays: Reader = (text, { expects, workflow }) => {
  const ordinals = matchesOf(text, ORDINAL)
    .filter((match) => !expects.includes('choice') || text.trim().length > match[0].length + 8)
    .map((match) => date(spanOf(match), { day: Number(match[1] ?? match[2]) }));
  const named = matchesOf(text, NAMED_DAY).flatMap((match): Mention[] => {
    const [, before, weekBefore, name = '', weekAfter, skips] = match;
    // In "next week, say Wednesday", the week stands apart from its day.
    const [reach = '', apart] =
      (!before && WEEK_APART.exec(text.slice(Math.max(match.index - 30, 0), match.index))) || [];
    const span = { ...spanOf(match), start: match.index - reach.length };
    const week = WEEKS[weekAfter ?? weekBefore ?? before ?? apart ?? ''];
    if (before === 'last')
      return tellsOfPast(workflow) && name !== 'weekend'
        ? [date(span, { weekday: weekdayOf(name), week: 'last' })]
        : [];
    if (name === 'weekend') {
      return before
        ? [{ ...date(span, { weekday: 6, week }), until: { ...span, parts: { weekday: 7 } }, unsure: true }]
        : [];
    }
    // "We sat in the sun", and "wed" for "we'd".
    const isOrdinaryWord =
      /^(sat|sun|wed)$/.test(name) &&
      (/\b(we|i|the|of|some|get|no) $/.test(text.slice(0, span.start)) ||
        /^ (like|love|rather|prefer|be|need|want|cream|hat)/.test(text.slice(span.end)));
    if (isOrdinaryWord) return [];
    // "The Friday after" counts from a day that may not have been said.
    return [
      {
        ...date(span, { weekday: weekdayOf(name), week, offset: skips ? 7 : undefined }),
        unsure: Boolean(skips),
      },
    ];
  });
  return [...ordinals, ...named];
};
