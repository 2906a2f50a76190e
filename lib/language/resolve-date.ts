import { Temporal } from 'temporal-polyfill';
import { addDays } from '@/lib/core/base/calendar';
import type { DateParts } from './readers/mention';

interface Anchors {
  today: string;
  /** The start of the range that this date ends. */
  after?: string;
  /** The value being corrected: "the 16th instead" stays in its month. */
  near?: string;
  /** The date is of something that has happened. */
  isPast?: boolean;
}

/** Settles what a date leaves unsaid. Undefined where the calendar has no such day. */
export function resolveDate({ offset, ...parts }: DateParts, anchors: Anchors): string | undefined {
  const day =
    anchors.isPast || parts.week === 'last'
      ? resolvePastDay(parts, anchors.today)
      : resolveDay(parts, offset ? { today: anchors.today } : anchors);
  return day && offset ? addDays(day, offset) : day;
}

/** The latest day that fits, today included. */
function resolvePastDay(parts: DateParts, todayAsText: string): string | undefined {
  const { year, month, day, weekday, week } = parts;
  if (parts.latest) return parts.latest;
  if (year !== undefined || week === 'next') return resolveDay(parts, { today: todayAsText });
  const today = Temporal.PlainDate.from(todayAsText);
  if (day === undefined) {
    const back =
      weekday === undefined ? undefined : (today.dayOfWeek - weekday + 7) % 7 || (week === 'last' ? 7 : 0);
    return back === undefined ? undefined : today.subtract({ days: back }).toString();
  }
  const candidates = [0, 1, 2, 3, 4].flatMap((back) => {
    const earlier = today
      .toPlainYearMonth()
      .subtract(month === undefined ? { months: back } : { years: back });
    return dayOf(earlier.year, month ?? earlier.month, day) ?? [];
  });
  return candidates.find((date) => Temporal.PlainDate.compare(date, today) <= 0)?.toString();
}

function resolveDay(parts: DateParts, anchors: Anchors): string | undefined {
  const today = Temporal.PlainDate.from(anchors.today);
  const [after, near] = [anchors.after, anchors.near].map((date) =>
    date ? Temporal.PlainDate.from(date) : undefined,
  );
  const { year, month, day, weekday, week } = parts;
  const isAhead = (date: Temporal.PlainDate) => Temporal.PlainDate.compare(date, today) >= 0;

  if (day === undefined) {
    if (weekday === undefined) return undefined;
    const daysFrom = (from: Temporal.PlainDate) => (weekday - from.dayOfWeek + 7) % 7;
    const nextWeek = today.add({ days: 7 - today.dayOfWeek + weekday });
    if (week === 'next' && (!after || after.until(nextWeek).days > 0)) return nextWeek.toString();
    if (week === 'this') return today.add({ days: daysFrom(today) }).toString();
    const nearest = near?.add({ days: ((daysFrom(near) + 3) % 7) - 3 });
    if (nearest && isAhead(nearest) && !(after && Temporal.PlainDate.compare(nearest, after) <= 0))
      return nearest.toString();
    const from = after ?? today;
    return from.add({ days: daysFrom(from) || 7 }).toString();
  }
  if (year !== undefined) return dayOf(year, month, day)?.toString();

  if (month !== undefined) {
    const candidates = [0, 1].flatMap((years) => dayOf(today.year + years, month, day) ?? []).filter(isAhead);
    // An end before its start is next year's only across a short gap. Otherwise it is a slip, to be refused.
    const closesRange = (date: Temporal.PlainDate) =>
      after && after.until(date).days > 0 && after.until(date).days < 180;
    return (candidates.find(closesRange) ?? candidates[0])?.toString();
  }

  const from = (after ?? near ?? today).toPlainYearMonth();
  const candidates = [0, 1, 2, 3].flatMap((months) => {
    const { year, month } = from.add({ months });
    return dayOf(year, month, day) ?? [];
  });
  const closesRange = (date: Temporal.PlainDate) =>
    !after || (after.until(date).days > 0 && (date.month === after.month || after.until(date).days < 21));
  const ahead = candidates.filter(isAhead);
  const named = ahead.filter((date) => weekday === undefined || date.dayOfWeek === weekday);
  return (named.find(closesRange) ?? ahead[0])?.toString();
}

/** Whether "Friday 13 March" really is a Friday. */
export function fitsWeekday(date: string, { weekday, offset = 0 }: DateParts): boolean {
  return weekday === undefined || Temporal.PlainDate.from(addDays(date, -offset)).dayOfWeek === weekday;
}

function dayOf(year: number, month = 0, day: number): Temporal.PlainDate | undefined {
  if (month < 1 || month > 12 || day < 1 || year > 9999) return undefined;
  const date = Temporal.PlainDate.from({ year, month, day }, { overflow: 'constrain' });
  return date.day === day ? date : undefined;
}
