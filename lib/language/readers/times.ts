import type { Workflow } from '@/lib/core/definition/workflow';
import { fold, matchesOf, spanOf } from '@/lib/language/text';
import type { Mention, Reader } from './mention';
import { COUNT, toNumber } from './numbers';

const PART_OF_DAY = 'morning|afternoon|evening|night';
const HALF_OF_DAY = String.raw`[ap]\.m\.?|[ap]m\b|(?:in the|at) (?:${PART_OF_DAY})|(?=(?:this|tomorrow) (?<told>${PART_OF_DAY})|(?<tonight>tonight))`;
const SPOKEN_MINUTES = 'fifteen|thirty|forty[ -]five';
const MINUTES = 'five|ten|twenty(?:[ -]five)?';
const TIME = new RegExp(
  String.raw`\b(?:(?<named>(?:12 )?noon|midday|midnight)\b|(?<military>\d{4})(?<hours> ?h(?:ou)?rs?\b)?(?!\d)|` +
    `(?:(?<!this )(?<ahead>${PART_OF_DAY}),? (?:at |around )?)?(?:(?:a )?(?<part>half past|half(?= [b-z]|\\s\\d)|quarter (?:past|after|to)|(?:${MINUTES}|5|10|2[05]) past|(?:${MINUTES}|2[05])(?: minutes)? to(?= ${COUNT} ?(?:[ap]\\.?m|in the|$|[,.!?]))) )?(?<hour>${COUNT})` +
    String.raw`(?:(?<mark>[:.h])(?<minute>\d\d)(?::\d\d)?(?!\d)|[ -](?<spoken>${SPOKEN_MINUTES})\b)?` +
    String.raw`(?<clock> ?o['" ]?clock| ?h(?:ou)?rs\b(?<=\d{2}\D\d{2}\D+))?(?: ?(?<half>${HALF_OF_DAY}))?)`,
  'g',
);
/** "Half eight" is half past, as in Britain. */
function minutesOf(part: string): number {
  const [count = ''] = part.split(/ (?:minutes|past|after|to)/);
  return (
    (count === 'half' ? 30 : count === 'quarter' ? 15 : toNumber(count)) * (part.endsWith(' to') ? -1 : 1)
  );
}

const ZONE =
  /^ \(?(?:(?:utc|gmt|bst|[ceimp][sd]t|cest|cet|aest)\b(?: ?[+-]\d+)?|(?!local|our|your|that|this|any|on|in|[a-z]+ing )([a-z]+) time\b)\)?/;

const INTRODUCED = /\b(?:at|lands?|landing) $/;
/** These name the day too, so they are left for the date readers. */
const SAID_BEFORE = new RegExp(`\\b(?:this |to(?=night))(${PART_OF_DAY}),? (?:at |around )?$`);
/** What may follow a bare hour. In "Friday night, 3 people" the number counts something. */
const ENDS_A_TIME =
  /^(?: ?(?:$|[,.!?;#])| (?:on|and|in|at|for|please|to|from|is|would|will|works|or|if|today|tomorrow|next|this|instead|then|as|so|till|until)\b)/;

/** An impossible time such as 25:70 is read too, so that the schema can say what is wrong with it. */
export const readTimes: Reader = (text, { expects, workflow }, original) =>
  matchesOf(text, TIME).flatMap((match): Mention[] => {
    const {
      named,
      military,
      hours,
      ahead,
      part,
      hour = '',
      mark,
      minute,
      spoken,
      clock,
      half,
      told,
      tonight,
    } = match.groups ?? {};
    const { start, end } = spanOf(match);
    const [zone = '', city] = ZONE.exec(text.slice(end, end + 30)) ?? [];
    const isLocal = !zone || placesOf(workflow).some((place) => fold(place).endsWith(city ?? zone.trim()));
    const mention = {
      kind: 'time',
      start,
      end: end + zone.length,
      zone: isLocal ? undefined : original.slice(end, end + zone.length).trim(),
    } as const;
    const before = text.slice(Math.max(0, match.index - 12), match.index);
    const isExpected =
      INTRODUCED.test(before) || (expects.includes('time') && text.trim().length < match[0].length + 12);
    if (named) return [{ ...mention, value: named === 'midnight' ? '00:00' : '12:00' }];
    if (military) {
      // "At 1200 Elm Street" is an address.
      const isAddress = /^ \p{Lu}\p{Ll}+ \p{Lu}/u.test(original.slice(mention.end));
      const isTime =
        hours || (isExpected && !isAddress && !/[a-z]{2} $/.test(before.replace(INTRODUCED, '')));
      return isTime ? [{ ...mention, value: `${military.slice(0, 2)}:${military.slice(2)}` }] : [];
    }
    // "12.03" may as well be a date, and a lone number anything.
    const hasShape =
      half || part || clock || (mark && (mark !== '.' || isExpected || expects.includes('time')));
    const behind = SAID_BEFORE.exec(text.slice(Math.max(0, match.index - 24), match.index))?.[1];
    const isAsked = expects[0] === 'time' && toNumber(hour) <= 24;
    const isHinted = ahead || behind || told || tonight || (isExpected && (spoken || isAsked));
    // "Five to seven" alone may be a range, or a count.
    if (part?.endsWith(' to') && !part.startsWith('quarter') && !half && !isExpected) return [];
    if (!hasShape && !(isHinted && ENDS_A_TIME.test(text.slice(match.index + match[0].trimEnd().length))))
      return [];

    const stated = toNumber(hour);
    const period = half || told || tonight || ahead || behind;
    const isLate =
      period !== undefined &&
      /^p|afternoon|evening|night/.test(period) &&
      !(/night/.test(period) && stated % 12 < 5);
    const hourOfDay = period && stated <= 12 ? (stated % 12) + (isLate ? 12 : 0) : stated;
    const format = (h: number) => {
      const offset = part ? minutesOf(part) : toNumber(spoken ?? minute ?? '0');
      const [whole, minutes] = offset < 0 ? [(h + 23) % 24, 60 + offset] : [h, offset];
      return `${String(whole).padStart(2, '0')}:${String(minutes).padStart(2, '0')}`;
    };
    const mayBeLater = !period && stated < 12 && !hour.startsWith('0');
    return [
      {
        ...mention,
        value: format(hourOfDay),
        orElse: mayBeLater ? format(stated + 12) : undefined,
        // Few plans are for the small hours, and those are written 04:30.
        unsure: mayBeLater && (!mark || stated < 6),
      },
    ];
  });

/** What the workflow's own time may be called after: its zone's city, and its country. */
function placesOf({ timeZone, locale }: Workflow): string[] {
  const { region } = new Intl.Locale(locale);
  const names = (['long', 'short'] as const).map(
    (style) => region && new Intl.DisplayNames('en', { type: 'region', style }).of(region),
  );
  return [timeZone, ...names.flatMap((name) => name ?? [])];
}
