import * as chrono from 'chrono-node/en';
import { covering, mask, type Span, spanOf } from '@/lib/language/text';
import type { DateParts, Mention, MentionOf, Reader } from './mention';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'mon tue wed thu fri sat sun'.split(' ');
const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';
const WEEKDAY =
  'mon(?:day)?|tues?(?:day)?|wed(?:nesday)?|thu(?:rs?)?(?:day)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?';

const date = (span: Span, parts: DateParts): MentionOf<'date'> => ({ kind: 'date', ...span, parts });
const monthOf = (name: string) => MONTHS.indexOf(name.slice(0, 3)) + 1;

const IN_DIGITS =
  /(?<![\d/.:-])(?:(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d\d?)([-/.])(\d\d?)\5(\d{4}|\d\d)|(\d\d?)\/(\d\d?))(?![\d/]|\.\d)/g;

/** Read here, not by chrono, which drops "31/4/2027" where we want to say that there is no such day. */
export const readDatesInDigits: Reader = (text, { workflow }) => {
  const order = new Intl.DateTimeFormat(workflow.locale).formatToParts(0).map(({ type }) => type);
  const isDayFirst = order.indexOf('day') < order.indexOf('month');
  return [...text.matchAll(IN_DIGITS)].flatMap((match) => {
    const [year, month, day] = match.slice(1, 4).map(Number);
    if (year) return date(spanOf(match), { year, month, day });
    if (match[0] === '24/7') return [];
    const [a, b] = [Number(match[4] ?? match[8]), Number(match[6] ?? match[9])];
    const parts = (isDayFirst ? b <= 12 || a > 12 : a > 12) ? { day: a, month: b } : { day: b, month: a };
    return date(spanOf(match), { ...parts, year: match[7] ? Number(match[7].padStart(4, '20')) : undefined });
  });
};

/** What chrono would merge or misread: range words, weekdays, and dashes between days. All are read below. */
const NOT_FOR_CHRONO = new RegExp(
  `\\b(?:to|till?|until|through|thru|now|${WEEKDAY}|(?:next|this|last) (?:week|month|year)|weekend)\\b|\\s-\\s|(?<=\\b\\d\\d?(?:st|nd|rd|th)?)-(?=\\s?\\d\\d?(?:\\D|$))|(?<=\\d (?:${MONTH}))-|(?<=(?:${MONTH}) \\d\\d?)-`,
  'g',
);
const DAY_AND_MONTH = new RegExp(
  `\\b(\\d\\d?)(?:st|nd|rd|th)? (?:of )?(${MONTH})\\b(?: (\\d{4}))?|\\b(${MONTH}) (\\d\\d?)(?:st|nd|rd|th)?\\b`,
  'g',
);

export const readDatesInWords: Reader = (text, { today }) => {
  const [thisYear = 0, month = 1, day] = today.split('-').map(Number);
  // Local noon on both sides of the call, so the server's time zone can't move a day.
  const reference = new Date(thisYear, month - 1, day, 12);
  const visible = mask(text, [...text.matchAll(NOT_FOR_CHRONO)].map(spanOf));

  const found = chrono.casual.parse(visible, reference).flatMap(({ index, text: words, start }) => {
    if (!start.isCertain('day') || !start.isCertain('month') || /\b(hours?|hrs?|min\w*|sec\w*)\b/.test(words))
      return [];
    const known = (unit: 'year' | 'month' | 'day') =>
      start.isCertain(unit) ? (start.get(unit) ?? undefined) : undefined;
    const span = { start: index, end: index + words.length };
    const parts = { year: known('year'), month: known('month'), day: known('day') };
    const before = /(?:the )?day after $/.exec(text.slice(0, index));
    if (before && parts.day) {
      const next = new Date(Date.UTC(parts.year ?? thisYear, (parts.month ?? 1) - 1, parts.day + 1));
      return date(
        { ...span, start: before.index },
        { year: next.getUTCFullYear(), month: next.getUTCMonth() + 1, day: next.getUTCDate() },
      );
    }
    // Two digits after a date are its year only when that year is near.
    const stray = /(?<=\d.*),? \d\d$/.exec(words);
    if (stray && (parts.year ?? 0) - thisYear !== 0 && (parts.year ?? 0) - thisYear !== 1) {
      return date({ ...span, end: index + stray.index }, { ...parts, year: undefined });
    }
    return date(span, parts);
  });
  // What chrono left is a day that its month lacks, in this year at least.
  const rest = [...mask(text, found).matchAll(DAY_AND_MONTH)].map((match) =>
    date(spanOf(match), {
      day: Number(match[1] ?? match[5]),
      month: monthOf(match[2] ?? match[4] ?? ''),
      year: match[3] ? Number(match[3]) : undefined,
    }),
  );
  return [...found, ...rest];
};

const ORDINAL =
  /\b(?:the )?(\d\d?)(?:st|nd|rd|th)\b(?! (?:one|option|place|choice|time|birthday|anniversary|floor))/g;
const NAMED_DAY = new RegExp(
  `\\b(?:(this coming|this|next|coming|last) )?(${WEEKDAY}|weekend)\\b(?: (this|next) week\\b)?`,
  'g',
);

/** A day without its month: "the 9th", "Friday", "next weekend". */
export const readLooseDays: Reader = (text, { expects }) => {
  const ordinals = [...text.matchAll(ORDINAL)]
    .filter((match) => expects !== 'choice' || text.trim().length > match[0].length + 8)
    .map((match) => date(spanOf(match), { day: Number(match[1]) }));
  const named = [...text.matchAll(NAMED_DAY)].flatMap((match): Mention[] => {
    const [, before, name = '', after] = match;
    const span = spanOf(match);
    const week = (after ?? before) === 'next' ? 'next' : (after ?? before) === 'this' ? 'this' : undefined;
    if (before === 'last') return [];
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
    return isOrdinaryWord ? [] : [date(span, { weekday: WEEKDAYS.indexOf(name.slice(0, 3)) + 1, week })];
  });
  return [...ordinals, ...named];
};

const RANGE_WORD = /^\s*(?:-|to|till?|until|through|thru)\s*(?:the )?$/;

/** Joins "Friday" with "12 March", and two ends into a range. In "5-7 March" one end is a bare number. */
export function joinRanges(text: string, mentions: Mention[]): Mention[] {
  const joined: Mention[] = [];
  for (const next of mergeWeekdays(text, mentions)) {
    const last = joined.at(-1);
    const gap = text.slice(last?.end, next.start);
    const isRange =
      RANGE_WORD.test(gap) || (gap === ' and ' && /between (the )?$/.test(text.slice(0, last?.start)));
    const [from, to] = [asDay(last), asDay(next)];
    if (!last || !from || !to || !isRange || (last.kind !== 'date' && next.kind !== 'date')) {
      joined.push(next);
      continue;
    }
    joined.splice(-1, 1, {
      ...date(covering(last, next), withMonthOf(from, to)),
      until: { start: next.start, end: next.end, parts: to },
    });
  }
  return joined;
}

function mergeWeekdays(text: string, mentions: Mention[]): Mention[] {
  const merged: Mention[] = [];
  for (const next of mentions) {
    const last = merged.at(-1);
    const day = asDay(next);
    const isSameDay =
      last?.kind === 'date' &&
      !last.parts.day &&
      day?.day &&
      /^,? ?(the )?$/.test(text.slice(last.end, next.start));
    if (isSameDay && (next.kind === 'date' || text[last.end] === ' '))
      merged.splice(-1, 1, date(covering(last, next), { ...day, weekday: last.parts.weekday }));
    else merged.push(next);
  }
  return merged;
}

function asDay(mention: Mention | undefined): DateParts | undefined {
  if (mention?.kind === 'date') return mention.until ? undefined : mention.parts;
  return mention?.kind === 'number' && mention.value >= 1 && mention.value <= 31
    ? { day: mention.value }
    : undefined;
}

/** The start of "5-7 March 2027" borrows its month and year from the end; that of "30-2 April" is a month earlier. */
function withMonthOf(from: DateParts, to: DateParts): DateParts {
  if (!from.day || !to.day || !to.month) return from;
  const month = from.month ?? (from.day <= to.day ? to.month : ((to.month + 10) % 12) + 1);
  return { ...from, month, year: from.year ?? (to.year && to.year - Number(month > to.month)) };
}
