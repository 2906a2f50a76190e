import type { PrintedLine } from 'throughline/define';
import { type Leg, REACH } from './legs';

const NAIROBI = String.raw`nairobi|nbo|jkia|jomo kenyatta|wilson|\(wil\)`;
/** Cities with flights to Nairobi, and their codes. Any other airport is known by a code in brackets. */
const CITIES =
  'london|heathrow|gatwick|amsterdam|paris|frankfurt|zurich|brussels|rome|istanbul|dubai|doha|abu dhabi|sharjah|muscat|jeddah|riyadh|cairo|addis|entebbe|kigali|bujumbura|juba|dar es salaam|zanzibar|kilimanjaro|mombasa|kisumu|eldoret|malindi|lamu|ukunda|johannesburg|cape town|lusaka|harare|lagos|accra|mauritius|mumbai|delhi|bangkok|guangzhou|new york';
const CODES =
  'LHR|LGW|AMS|CDG|FRA|ZRH|BRU|FCO|IST|DXB|DOH|AUH|SHJ|CAI|ADD|EBB|KGL|DAR|ZNZ|JRO|MBA|KIS|JNB|CPT|LOS|ACC|BOM|DEL|BKK|JFK';

const HERE = new RegExp(String.raw`(?<!\w)(?:${NAIROBI})(?!\w)`, 'i');
const ELSEWHERE = [
  new RegExp(String.raw`\b(?:${CITIES})\b`, 'i'),
  new RegExp(String.raw`\b(?:${CODES})\b|\((?!NBO|WIL|EAT|GMT|UTC|BST|CET|ADT|CHD)[A-Z]{3}\)`),
];
const TO_HERE = new RegExp(
  String.raw`(?:\b(?:to|arriv\w+|land\w*|destination)\b|[→>])[^\t\n]{0,30}?\t?(?:${NAIROBI})`,
  'i',
);
const FROM_HERE = new RegExp(
  String.raw`\b(?:from|depart\w*|origin)\b(?:(?! to )[^\t\n]){0,30}?\t?(?:${NAIROBI})|(?:${NAIROBI})\)? (?:to\b|[→>])`,
  'i',
);
const TO_ELSEWHERE = new RegExp(String.raw`\bto (?:${CITIES})\b`, 'i');
const GOING_BACK = /\b(?:return(?:ing)?|homeward)\b(?! (?:ticket|fare|trip))/i;

/** `unknown` is a flight with no word of where it goes. */
export type Way = 'in' | 'out' | 'elsewhere' | 'unknown';

function placesIn(text: string): { here: number; elsewhere: number } {
  const found = ELSEWHERE.map((pattern) => text.search(pattern)).filter((at) => at >= 0);
  return { here: text.search(HERE), elsewhere: found.length > 0 ? Math.min(...found) : -1 };
}

/** Which way each flight goes. Unless it says so in words, an itinerary names where a flight leaves from before where it lands. */
export function waysOf(legs: readonly Leg[], lines: readonly PrintedLine[]): Way[] {
  const textOf = (from: number, to: number) =>
    lines
      .slice(Math.max(from, 0), to + 1)
      .map(({ text }) => text)
      .join('\n');
  const hasAny = (text: string) => Object.values(placesIn(text)).some((at) => at >= 0);
  const hasBoth = (text: string) => Object.values(placesIn(text)).every((at) => at >= 0);
  // Routes that stand apart from their flights are all above them, or all below.
  const top = legs[0]?.first ?? 0;
  const areHeadings = placesIn(textOf(top - REACH, top - 1)).elsewhere >= 0;

  return legs.map(({ first, last }, index) => {
    const floor = Math.max((legs[index - 1]?.last ?? -1) + 1, first - REACH);
    const ceiling = Math.min((legs[index + 1]?.first ?? lines.length) - 1, last + REACH);
    const own = textOf(first, last);
    const steps = Array.from({ length: REACH }, (_, step) => step + 1);
    const above = steps.map((step) => textOf(Math.max(first - step, floor), last));
    const below = steps.map((step) => textOf(first, Math.min(last + step, ceiling)));
    const around = hasAny(own)
      ? steps.flatMap((_, step) => [below[step] ?? '', above[step] ?? ''])
      : areHeadings
        ? above
        : below;

    const isWhole = own.match(/\([A-Z]{3}\)/g)?.length === 2 && !HERE.test(own);
    if (isWhole) return 'elsewhere';
    const route = [own, ...around].find(hasBoth);
    if (route && TO_ELSEWHERE.test(own)) return 'out';
    if (TO_HERE.test(own) && !FROM_HERE.test(own)) return 'in';
    if (route) return placesIn(route).elsewhere < placesIn(route).here ? 'in' : 'out';
    const near = [own, ...around, ...above].find((text) => HERE.test(text)) ?? '';
    if (FROM_HERE.test(near) || GOING_BACK.test(above[1] ?? '')) return 'out';
    if (TO_HERE.test(near)) return 'in';
    return hasAny(around.join()) ? 'elsewhere' : 'unknown';
  });
}
