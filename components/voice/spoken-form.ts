import { withoutCitations } from '@/lib/core/base/prose';

const DAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

const inFull = (names: string[], short: string) => names.find((name) => name.startsWith(short)) ?? short;

/** A reply's Markdown as words to read aloud. */
export function spokenFormOf(reply: string): string {
  return withoutCitations(reply)
    .replace(/^\s*(?:[-*]|#+) /gm, '')
    .replace(/\\(.)|[*`]/g, '$1')
    .replace(
      /\b([A-Z][a-z]{2}) (\d{1,2}) ([A-Z][a-z]{2,3})\b/g,
      (_, day, date, month) => `${inFull(DAYS, day)} ${date} ${inFull(MONTHS, month)}`,
    )
    .replaceAll(' · ', ', ')
    .trim();
}
