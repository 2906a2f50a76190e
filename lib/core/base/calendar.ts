import { Temporal } from 'temporal-polyfill';

/** Every view asks for today, and working it out is slow. No zone's offset has seconds, so a minute has one date. */
let lastAsked = { key: '', date: '' };

/** The calendar date, in a time zone, of an ISO instant. */
export function dateIn(timeZone: string, instant: string): string {
  const key = `${timeZone} ${Math.floor(Date.parse(instant) / 60_000) || instant}`;
  if (key !== lastAsked.key)
    lastAsked = {
      key,
      date: Temporal.Instant.from(instant).toZonedDateTimeISO(timeZone).toPlainDate().toString(),
    };
  return lastAsked.date;
}

export function addDays(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

/** From one ISO date to another, which for a stay is its nights. */
export const daysBetween = (from: string, to: string) => (Date.parse(to) - Date.parse(from)) / 86_400_000;

export function addSeconds(instant: string, seconds: number): string {
  return new Date(Date.parse(instant) + seconds * 1000).toISOString();
}

/** The instant at which a date begins in a time zone. */
export function startOf(date: string, timeZone: string): string {
  return new Date(Temporal.PlainDate.from(date).toZonedDateTime(timeZone).epochMilliseconds).toISOString();
}

/** The time of day, as HH:MM, of an ISO instant in a time zone. */
export function timeIn(timeZone: string, instant: string): string {
  return Temporal.Instant.from(instant)
    .toZonedDateTimeISO(timeZone)
    .toPlainTime()
    .toString({ smallestUnit: 'minute' });
}
