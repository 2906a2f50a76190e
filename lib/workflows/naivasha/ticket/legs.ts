import { addDays, type PrintedLine } from 'throughline/define';
import { AIRLINES } from './airlines';

export interface OnLine {
  value: string;
  label: string;
  line: PrintedLine;
}

/** One flight of an itinerary. `first` and `last` are the lines that its number and its times span. */
export interface Leg {
  flight?: OnLine;
  times: OnLine[];
  first: number;
  last: number;
}

const FLIGHT = /(?<![\w/-])([A-Z]{2}|[A-Z]\d|\d[A-Z]) ?-?0*(\d{1,4})(?![\w:/]|[.,]\d)/g;
const BY_NAME = new RegExp(
  String.raw`\b(${Object.keys(AIRLINES).join('|')})(?: air ?(?:lines|ways))?(?:\s+(?:flight|flt):?)?\s*(\d{1,4})(?![\w:/]|[.,]\d| (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))`,
  'i',
);
/** These have a flight number's shape. */
const NO_FLIGHT = /^(?:A3\d\d|B7\d\d|E1\d\d|Q400|(?:AM|PM|KG|PC|NO|OF|ID|PO|OK|HK|TO|ON)\d+)$/;
const BEFORE_NO_FLIGHT =
  /\b(?:seat|gate|terminal|ref\w*|pnr|flyer|aircraft|equipment|box|code|basis|operated (?:by|as)[^\t]*)\W*$/i;
/** Nor is every time or date one of leaving or landing. */
const OFFICE_HOURS =
  /\b(?:board(?:ing|s)|check.?in|gate clos\w+|bag drop|duration|flight time|travel time|layover|issued?|booked|purchased?|printed|sent|valid\w*|nv[ab]|hours)\b/i;
const LANDING = /\b(?:arr|arriv\w+|land\w*|ends)\b/i;
const LEAVING = /\b(?:dep|depart\w*|leav\w+|starts)\b/i;
const NEXT_DAY = /^\S{4,5}(?: ?[ap]m)?\s*\(?(?:\+ ?(\d)(?![\d:])|next day)/i;
/** How far from a flight's own lines its date and its airports may stand. */
export const REACH = 4;

function flightsIn(line: PrintedLine): OnLine[] {
  const [, name = '', number] = BY_NAME.exec(line.text) ?? [];
  const code = AIRLINES[name.toLowerCase()];
  if (code) return [{ value: `${code}${Number(number)}`, label: '', line }];
  return [...line.text.matchAll(FLIGHT)].flatMap(({ 0: printed, 1: airline, 2: number, index }) => {
    const isOtherValue = [...line.dates, ...line.times].some(
      ({ at }) => at >= index && at < index + printed.length,
    );
    const value = `${airline}${number}`;
    const isOther = isOtherValue || NO_FLIGHT.test(value) || BEFORE_NO_FLIGHT.test(line.text.slice(0, index));
    return isOther ? [] : { value, label: '', line };
  });
}

const ofTravel = (line: PrintedLine, kind: 'dates' | 'times') =>
  line[kind].filter(({ label }) => !OFFICE_HOURS.test(label)).map((found) => ({ ...found, line }));

/** A flight has one number and two times, in whatever order. The next begins with a second number, or a third time. */
export function legsOf(lines: readonly PrintedLine[]): Leg[] {
  const legs: Leg[] = [];
  for (const [index, line] of lines.entries()) {
    const [[flight], times] = [flightsIn(line), ofTravel(line, 'times').slice(0, 2)];
    if (!flight && times.length === 0) continue;
    const open = legs.at(-1);
    const goesOn =
      open &&
      index - open.last <= 2 * REACH &&
      open.times.length + times.length <= 2 &&
      !(flight && open.flight && (flight.value !== open.flight.value || open.times.length === 2));
    if (goesOn)
      Object.assign(open, { flight: open.flight ?? flight, times: [...open.times, ...times], last: index });
    else legs.push({ flight, times, first: index, last: index });
  }
  return legs.filter(({ flight }) => flight);
}

/** When a flight lands, as far as the ticket says. One that lands earlier than it left lands the next day. */
export function landingOf(
  { times, first, last }: Leg,
  lines: readonly PrintedLine[],
): { time?: OnLine; day?: OnLine } {
  const isLanding = ({ label }: OnLine) => LANDING.test(label) && !LEAVING.test(label);
  const time = times.find(isLanding) ?? times[1];
  if (!time) return {};
  const datesOn = (some: readonly PrintedLine[]) => some.flatMap((line) => ofTravel(line, 'dates'));
  const below = (rows: number) => datesOn(lines.slice(last + 1, last + 1 + rows));
  const above = lines
    .slice(Math.max(first - REACH, 0), first)
    .map((line) => datesOn([line]))
    .findLast(({ length }) => length > 0);
  const own = datesOn(lines.slice(first, last + 1));
  const dates = own.length > 0 ? own : below(1).length === 2 ? below(1) : (above?.slice(0, 1) ?? below(2));

  const stated = dates.find(isLanding) ?? dates[1];
  const [leaving] = dates;
  if (stated || !leaving) return { time, day: stated };
  const at = time.line.times.find(({ value }) => value === time.value)?.at;
  const marked = NEXT_DAY.exec(time.line.text.slice(at));
  const isOvernight = times.some(({ value }) => value > time.value);
  return {
    time,
    day: { ...leaving, value: addDays(leaving.value, marked ? Number(marked[1] ?? 1) : Number(isOvernight)) },
  };
}
