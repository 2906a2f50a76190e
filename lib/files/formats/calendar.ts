import ICAL from 'ical.js';
import { Temporal } from 'temporal-polyfill';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { DAMAGED } from './refusals';
import { decodeText, tidy } from './text';

type Component = InstanceType<typeof ICAL.Component>;
type Time = InstanceType<typeof ICAL.Time>;

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** One page, with a paragraph for each event that is not cancelled. */
export function readCalendar(bytes: Uint8Array, timeZone: string): Result<string[]> {
  try {
    const events = calendarsIn(bytes)
      .filter((calendar) => !says(calendar, 'method', 'CANCEL'))
      .flatMap((calendar) => calendar.getAllSubcomponents('vevent'))
      .filter((event) => !says(event, 'status', 'CANCELLED'));
    if (events.length === 0)
      return refused('invalid-request', 'is a calendar file with no events, or only cancelled ones.');
    return ok([events.map((event) => describe(event, timeZone)).join('\n\n')]);
  } catch {
    return DAMAGED;
  }
}

function calendarsIn(bytes: Uint8Array): Component[] {
  // A long line may be folded in the middle of a character.
  const unfolded = Buffer.from(bytes)
    .toString('latin1')
    .replace(/\r?\n[ \t]/g, '');
  const parsed = ICAL.parse(mended(decodeText(Buffer.from(unfolded, 'latin1'))));
  // One calendar comes by itself, and several in a list.
  return (typeof parsed[0] === 'string' ? [parsed] : parsed).map(
    (each: unknown[]) => new ICAL.Component(each),
  );
}

/** Booking sites write what calendars forgive: spaces that end a line, a date that is not marked as one, a time with no seconds. */
const mended = (text: string) =>
  text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .trimEnd()
        .replace(/^(DTSTART|DTEND)(?:;.*)?:(\d{8})$/i, '$1;VALUE=DATE:$2')
        .replace(/^((?:DTSTART|DTEND)\b.*:\d{8}T\d{4})(?=Z?$)/i, (minute) => `${minute}00`),
    )
    .join('\n');

const textIn = (component: Component, name: string) =>
  tidy(String(component.getFirstPropertyValue(name) ?? ''));
const says = (component: Component, name: string, value: string) =>
  textIn(component, name).toUpperCase() === value;

function describe(event: Component, timeZone: string): string {
  const rule = event.getFirstPropertyValue('rrule');
  const labelled = Object.entries({
    Event: textIn(event, 'summary') || '(no title)',
    ...timesOf(event, timeZone),
    Repeats: rule instanceof ICAL.Recur ? repetitionOf(rule) : '',
    Location: textIn(event, 'location'),
  }).map(([label, value]) => value && `${label}: ${value.replace(/\n+/g, ', ')}`);
  return [...labelled, ...textIn(event, 'description').split('\n')].filter(Boolean).join('\n');
}

function repetitionOf({ freq, interval }: InstanceType<typeof ICAL.Recur>): string {
  const unit = freq === 'DAILY' ? 'day' : freq.toLowerCase().replace(/ly$/, '');
  return interval > 1 ? `every ${interval} ${unit}s` : `every ${unit}`;
}

function timesOf(component: Component, timeZone: string): { Starts?: string; Ends?: string } {
  if (!component.hasProperty('dtstart')) return {};
  // This throws for 31 February, which ical.js would take for a day in March.
  for (const [name, , , value] of component.toJSON()[1])
    if (name === 'dtstart' || name === 'dtend') Temporal.PlainDate.from(value.slice(0, 10));
  const { startDate: start, endDate: end } = new ICAL.Event(component, { exceptions: [] });
  const zoneOf = (name: string) => component.getFirstProperty(name)?.getFirstParameter('tzid');
  const endsBy = component.hasProperty('dtend') ? 'dtend' : 'dtstart';
  const Starts = inWords(start, zoneOf('dtstart'), timeZone);
  if (endsBy === 'dtstart' && !component.hasProperty('duration')) return { Starts };
  if (!end.isDate) return { Starts, Ends: inWords(end, zoneOf(endsBy), timeZone) };
  // The file names the day after the last.
  const last = end.clone().adjust(-1, 0, 0, 0);
  return { Starts, Ends: dayOf(last.compare(start) < 0 ? start : last) };
}

const dayOf = ({ year, month, day }: Pick<Time, 'year' | 'month' | 'day'>) =>
  DAY.format(Date.UTC(year, month - 1, day));

function inWords(time: Time, zone: string | undefined, timeZone: string): string {
  if (time.isDate) return dayOf(time);
  const clock = Temporal.PlainDateTime.from(time.toString().replace('Z', ''));
  const instant = instantOf(time, clock, zone);
  const local = instant?.toZonedDateTimeISO(timeZone).toPlainDateTime() ?? clock;
  const words = `${dayOf(local)} ${local.toPlainTime().toString({ smallestUnit: 'minute' })}`;
  return zone && !instant ? `${words} (${zone})` : words;
}

/** None for a time that is the same on any clock, or whose zone is neither known nor described in the file. */
function instantOf(time: Time, clock: Temporal.PlainDateTime, zone?: string): Temporal.Instant | undefined {
  if (zone && isKnown(zone) && time.zone !== ICAL.Timezone.utcTimezone)
    return clock.toZonedDateTime(zone).toInstant();
  if (time.zone === ICAL.Timezone.localTimezone) return undefined;
  return Temporal.Instant.fromEpochMilliseconds(time.toUnixTime() * 1000);
}

function isKnown(zone: string): boolean {
  try {
    return Boolean(Temporal.Now.zonedDateTimeISO(zone));
  } catch {
    return false;
  }
}
