import { Temporal } from 'temporal-polyfill';
import { covering } from '@/lib/language/text';
import { DAYS_IN } from './calendar-words';
import { type DateParts, date, type Mention } from './mention';
import { COUNT, toNumber } from './numbers';

/** Puts the pieces of dates together: a weekday and its day, an offset, the ends of a range, and a month named after them. */
export function joinDates(text: string, mentions: Mention[], today: string): Mention[] {
  const days = withOffsets(text, mergeWeekdays(text, mentions));
  return joinRanges(
    text,
    days.map((mention) => withRelativeMonth(text, mention, today)),
  );
}

const RELATIVE_MONTH = /^,? (?:day )?(?:of |in )?(?:the )?(this|next|current|following) month\b/;

function withRelativeMonth(text: string, mention: Mention, today: string): Mention {
  const [words, which] = RELATIVE_MONTH.exec(text.slice(mention.end)) ?? [];
  const parts = asDay(mention);
  if (!words || !parts?.day || parts.month) return mention;
  const { year, month } = Temporal.PlainDate.from(today).add({
    months: which === 'next' || which === 'following' ? 1 : 0,
  });
  return date({ start: mention.start, end: mention.end + words.length }, { ...parts, year, month });
}

const OFFSET = new RegExp(
  `(?<!\\bfor )\\b(?:(${COUNT}|an?|the) )?(day|week|fortnight)s? (from|after|before|on)(?: the)? $`,
);

/** "The day after tomorrow", "three days from Tuesday". */
function withOffsets(text: string, mentions: Mention[]): Mention[] {
  const shifted = mentions.map((mention): Mention => {
    const from = Math.max(mention.start - 40, 0);
    const match = mention.kind === 'date' ? OFFSET.exec(text.slice(from, mention.start)) : null;
    if (!match || mention.kind !== 'date') return mention;
    const [, count = 'the', unit = '', way] = match;
    const isOffset = way === 'on' ? unit === 'week' && count === 'a' : count !== 'the' || way !== 'from';
    if (!isOffset || /\bfor \w+ $/.test(text.slice(0, from + match.index))) return mention;
    const offset =
      (count === 'the' ? 1 : toNumber(count)) * (DAYS_IN[unit] ?? 1) * (way === 'before' ? -1 : 1);
    return { ...mention, start: from + match.index, parts: { ...mention.parts, offset } };
  });
  return shifted.filter((mention, index) => mention.end <= (shifted[index + 1]?.start ?? mention.end));
}

const RANGE_WORD = /^\s*(?:-|→|(?:up |and )?(?:to|till|until)|through(?: to)?|thru)\s*(?:the )?$/;

/** In "5-7 March" one end is a bare number. */
function joinRanges(text: string, mentions: Mention[]): Mention[] {
  const joined: Mention[] = [];
  for (const next of mentions) {
    const last = joined.at(-1);
    const gap = text.slice(last?.end, next.start);
    const between = /^ and (the )?$/.test(gap)
      ? /between (the )?$/.exec(text.slice(0, last?.start))?.[0]
      : undefined;
    const isRange = between || RANGE_WORD.test(gap);
    const [from, to] = [asDay(last), asDay(next)];
    if (!last || !from || !to || !isRange || (last.kind !== 'date' && next.kind !== 'date')) {
      joined.push(next);
      continue;
    }
    joined.splice(-1, 1, {
      ...date({ start: last.start - (between?.length ?? 0), end: next.end }, withMonthOf(from, to)),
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
      /^(?: morning| afternoon| evening| night)?,? ?(the )?$/.test(text.slice(last.end, next.start));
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
