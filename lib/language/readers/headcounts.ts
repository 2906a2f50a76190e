import { ADULT, COMPANION, EVERYONE } from '@/lib/language/people';
import { covering, isCapitalised, mask, matchesOf, type Span, spanOf } from '@/lib/language/text';
import { MONTH, WEEKDAY } from './calendar-words';
import type { MentionOf, Reader } from './mention';
import { COUNT, toNumber } from './numbers';

const SELF = "me|myself|i(?:'?m|'ll)?";
/** A companion's name counts nobody, and stands as ~~~ by the time this is matched. */
const PART = String.raw`(?:(?:(?:my|our|the|his|her|their) )?(?:${COUNT} ?(?:(?!(?:and|or|of|for|with|more|nights?|days?|rooms?|stars?) )[a-z]+ )??|an? (?:little |young |small )?)(?:${EVERYONE}|${ADULT}|(?:${COMPANION})s?)|(?:(?:both )?(?:my|our|the|his|her|their) (?:(?:little|teenage|young\w*|old\w*|best) )?|(?<=(?:,|and) ))(?:${COMPANION})s?|${SELF}|(?:${ADULT}|children|kids|infants): ?${COUNT})(?!\w|'(?!s\b))~*`;
const BRINGING =
  '(?:(?:am|are|will|be|also) )*(?:(?:com|arriv|travell?|go|visit)(?:e|ing)? with|bring(?:ing)?)';
const JOINER = String.raw`(?:,? (?:and|plus|with|${BRINGING}) | ?[,+&] ?|\r?\n(?=\w+:)| (?=${COUNT}|my ))`;
const GROUP = new RegExp(`\\b${PART}(?:${JOINER}${PART})*`, 'g');
const PARTS = new RegExp(`\\b${PART}`, 'g');
/** One part, taken apart. */
const ANATOMY = new RegExp(
  `^(?<self>${SELF})$|^(?:.*?\\b(?<count>${COUNT})(?!$))?(?:.*?(?:(?<everyone>${EVERYONE})|(?<adults>${ADULT}))$)?`,
);

/** In "arriving Friday with my husband", the speaker goes without saying. */
const COMING_WITH =
  /(?:^|(?:^|[.!?,] |\bi(?:'?m| am|'?ll be)? )(?:com|arriv|travell?|visit)(?:e|ing)?\b(?:(?!stay|\bwe\b)[^.!?,])*?)(with )$/;
const WE_ARE = /\b(?:we'?re|we are|we'?ll be|we will be)(?: just| only| actually| a group of)? $/;
const JOINING =
  /^(?:'s)?(?: (?!not|never)\w+(?<!nt)){0,3}? (?:join(?:ing)?(?= us| too| as well| ?$|[,.!])|(?:coming|come|tagging) (?:too|as well|along|with us)|(?<=(?:also|now) )coming)\b/;
const LEAVING =
  "(?:has |have )?(?:dropped|pulled) out|can(?:'?t|not) (?:come|make it)|(?:is|are)(?:n'?t| not) coming";
const COUNTED = `(?:${EVERYONE}|${ADULT}|(?:${COMPANION})s?)\\b`;

/** Each gives a number that is added to, or taken from, the count so far. */
const CHANGES: [RegExp, sign: number][] = [
  [
    new RegExp(
      `\\b(?:(${COUNT}) (?:more|extra)|another(?: (${COUNT}))?)(?: ${COUNTED}|(?: is| are| will be)? (?:coming|joining))`,
      'g',
    ),
    1,
  ],
  [new RegExp(`\\b(${COUNT}) (?:${COUNTED} )?(?:fewer|less|${LEAVING})\\b`, 'g'), -1],
];

const ENDS = String.raw`(?= ?(?:$|[,.!;#]|(?:now|in (?:total|all)|all told|total|altogether|after all|this time|then|and|not|instead|arriving|coming|from|again|are|will|would|want|need)\b))`;
/** A number that the words around it make the whole party's. */
const TOTAL = new RegExp(
  [
    String.raw`\bx ?(\d+) (?:${EVERYONE})\b`,
    String.raw`\b(?:(?:party|group|family|team|dependencies|gang|squad|total) of|(?:${EVERYONE}|party|group): ?|(?:which|that) makes(?: us)?) ?(${COUNT})\b(?! (?:${ADULT}|${COMPANION}|night|day))(?: of us)?`,
    String.raw`\b(?:we'?re|we are|we'?ll be|we will be|we number|there(?:'?ll| will) be|us|we)(?: (?:actually|now|only|just|definitely|down to|up to|going to be))* (${COUNT})${ENDS}`,
    String.raw`(?<=^|[.,!] |\b(?:are|there'?s|be|is) )(${COUNT})(?= (?:travell?ing|coming|in (?:our|the|my) (?:party|group|family))\b)`,
    String.raw`\b(?:me|myself) ?(?:\+|plus) ?(?<beside>${COUNT})(?![\w ]*\w)`,
    String.raw`\b(?<two>both of us|(?<=^|[.!] )a couple(?=[,.])|(?:we'?re|we are|as|just|for) a couple(?! of))\b`,
    String.raw`\b(?<one>(?:just|only) (?:for )?(?:me|myself)(?! ?(?:and|plus|with|[+&]|, my))|(?:me|myself) only|solo|alone|by myself|on my own)\b`,
  ].join('|'),
  'g',
);

const NAMED = new RegExp(`\\b(?:my|our) (?:${COMPANION})( (?!(?:${WEEKDAY}|${MONTH})\\b)\\p{L}+)`, 'gu');

/** Reads a party's size, as a total, as a list of people, or as a change to the count so far. */
export const readHeadcounts: Reader = (masked, _, original) => {
  const text = masked.replace(NAMED, (whole, name: string, at: number) =>
    isCapitalised(original.slice(at + whole.length - name.length + 1))
      ? whole.slice(0, -name.length).padEnd(whole.length, '~')
      : whole,
  );
  const countIn = (match: RegExpExecArray) => toNumber(match.slice(1).find(Boolean) ?? '1');
  const changes = CHANGES.flatMap(([pattern, sign]) =>
    matchesOf(text, pattern).map((match) =>
      headcount(spanOf(match), { value: sign * countIn(match), relative: true }),
    ),
  );
  const totals = matchesOf(mask(text, changes), TOTAL).map((match) => {
    const { one, two, beside } = match.groups ?? {};
    return headcount(spanOf(match), {
      value: one ? 1 : two ? 2 : countIn(match) + (beside ? 1 : 0),
      isTotal: true,
    });
  });
  const groups = matchesOf(mask(text, [...changes, ...totals]), GROUP).flatMap((match) =>
    readGroup(text, match),
  );
  return [...changes, ...totals, ...groups];
};

type Count = Omit<MentionOf<'headcount'>, 'kind' | 'start' | 'end'>;
const headcount = (span: Span, count: Count): MentionOf<'headcount'> => ({
  kind: 'headcount',
  ...span,
  ...count,
});

interface Part extends Span {
  is: 'self' | 'everyone' | 'adults' | 'companions';
  /** Undefined for "the kids". */
  size?: number;
}

function partOf(match: RegExpExecArray, offset: number): Part {
  const words = match[0].replaceAll('~', '').split(':').reverse().join(' ').trim();
  const span = { start: offset + match.index, end: offset + match.index + match[0].length };
  const { self, count, everyone, adults } = ANATOMY.exec(words)?.groups ?? {};
  const isIndefinite = words.startsWith('a ') || words.startsWith('an ');
  const is = self
    ? 'self'
    : isIndefinite
      ? 'companions'
      : everyone
        ? 'everyone'
        : adults
          ? 'adults'
          : 'companions';
  const each = words.includes('couple') ? 2 : 1;
  if (count) return { ...span, is, size: toNumber(count) * each };
  if (words.startsWith('both ') || words.endsWith(' parents') || words.endsWith('twins'))
    return { ...span, is, size: 2 };
  const isPlural = (words.endsWith('s') && !words.endsWith('ss')) || words.endsWith('children');
  return { ...span, is, size: isPlural ? undefined : each };
}

function readGroup(text: string, match: RegExpExecArray): MentionOf<'headcount'>[] {
  const parts = matchesOf(match[0], PARTS).map((part) => partOf(part, match.index));
  // In "three of us, I think", the "I" starts the next clause.
  const last = parts.at(-1);
  const isAfterCount = parts.some(({ is }) => is === 'everyone' || is === 'adults');
  if (
    last?.is === 'self' &&
    text[last.start] === 'i' &&
    (isAfterCount || text.slice(0, last.start).trimEnd().endsWith(','))
  )
    parts.pop();
  const [first] = parts;
  if (!first) return [];
  const span = covering(...parts);
  const [before, after] = [text.slice(Math.max(0, span.start - 80), span.start), text.slice(span.end)];

  // "Four of us, two adults and two kids" and "me and my wife, two of us" give the total beside its parts.
  const gapOf = (a?: Part, b?: Part) => text.slice(a?.end, b?.start).trim();
  const isFirstTotal = first.is === 'everyone' && (parts.length === 1 || gapOf(first, parts[1]) === ',');
  const isLastTotal = parts.at(-1)?.is === 'everyone' && gapOf(parts.at(-2), parts.at(-1)) === ',';
  const total = (isFirstTotal ? first : isLastTotal ? parts.at(-1) : undefined)?.size;
  if (total !== undefined) return [headcount(span, { value: total, isTotal: true })];

  if (parts.some(({ size }) => size === undefined)) return [];
  const selves = parts.filter(({ is }) => is === 'self').length;
  // "My wife's sister" is not my wife.
  if (after.startsWith("'s") && !JOINING.test(after)) return [];
  const value = parts.reduce((sum, { size = 0 }) => sum + size, 0) - Math.max(selves - 1, 0);
  if (parts.some(({ is }) => is !== 'companions'))
    return parts.length > selves ? [headcount(span, { value })] : [];
  if (WE_ARE.test(before) && value > 1) return [headcount(span, { value, isTotal: true })];
  // Otherwise companions alone are no total: the speaker is missing.
  const lead = COMING_WITH.exec(before)?.[1];
  if (lead) return [headcount({ ...span, start: span.start - lead.length }, { value: value + 1 })];
  const joining = JOINING.exec(after)?.[0] ?? '';
  const isAdded = joining || ['and', 'plus', '+', 'oh and'].includes(before.trim());
  return isAdded ? [headcount({ ...span, end: span.end + joining.length }, { value, relative: true })] : [];
}
