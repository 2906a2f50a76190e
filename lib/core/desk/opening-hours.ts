import { Temporal } from 'temporal-polyfill';
import { type OpeningHours, WEEKDAYS } from '@/lib/core/definition/team';

/** Either instant is absent where it is too far off to name. */
export type Opening = { isOpen: true; until?: string } | { isOpen: false; from?: string };

const DAYS_SEARCHED = 370;
const LONGEST_NAMED_MS = 7 * 86_400_000;

export function openingAt(hours: OpeningHours, timeZone: string, now: string): Opening {
  const at = Date.parse(now);
  const instant = (ms: number) => new Date(ms).toISOString();
  let until: number | undefined;
  for (const { start, end } of rangesFrom(hours, timeZone, now)) {
    if (end <= at) continue;
    if (start > (until ?? at)) {
      if (until === undefined) return { isOpen: false, from: instant(start) };
      break;
    }
    // Ranges that touch are one spell of being open.
    until = Math.max(until ?? end, end);
    if (until - at > LONGEST_NAMED_MS) return { isOpen: true };
  }
  return until === undefined ? { isOpen: false } : { isOpen: true, until: instant(until) };
}

/** In order of their starts, from yesterday's, which may run overnight. */
function* rangesFrom({ open, closed = [] }: OpeningHours, timeZone: string, now: string) {
  const today = Temporal.Instant.from(now).toZonedDateTimeISO(timeZone).toPlainDate();
  const inOrder = open.toSorted((a, b) => a.from.localeCompare(b.from));
  const timeOn = (day: Temporal.PlainDate, plainTime: string) =>
    day.toZonedDateTime({ timeZone, plainTime }).epochMilliseconds;

  for (let offset = -1; offset < DAYS_SEARCHED; offset++) {
    const day = today.add({ days: offset });
    if (closed.some((closure) => covers(closure, day.toString()))) continue;
    for (const { days, from, to } of inOrder) {
      if (!days.some((name) => name === WEEKDAYS[day.dayOfWeek - 1])) continue;
      const closes = to === '24:00' ? '00:00' : to;
      yield { start: timeOn(day, from), end: timeOn(day.add({ days: closes > from ? 0 : 1 }), closes) };
    }
  }
}

const covers = (closure: NonNullable<OpeningHours['closed']>[number], date: string) =>
  typeof closure === 'string' ? date.endsWith(closure) : closure.from <= date && date <= closure.to;
