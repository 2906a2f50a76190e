import { matchesOf, spanOf } from '@/lib/language/text';
import type { Reader } from './mention';

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export const NUMBER_WORDS = [...UNITS, ...TENS];

export const IN_WORDS = `(?:${TENS.join('|')})(?:[ -](?:${UNITS.slice(1, 10).join('|')}))?|${UNITS.join('|')}|half a dozen|a dozen`;

/** Patterns for other readers to build on. */
export const COUNT = `(?:(?<!\\d[.,])\\d{1,4}|(?:${IN_WORDS})\\b)`;
const SCALES: Record<string, number> = { hundred: 100, k: 1000, thousand: 1000, grand: 1000, million: 1e6 };
const SCALE = '(?:hundred|thousand|grand|million)';
const LARGE_IN_WORDS = `(?:a|${IN_WORDS})(?: and a half)? ${SCALE}(?:(?: and)? (?:${IN_WORDS})| ${SCALE})*`;
export const AMOUNT = String.raw`(?:(?:\d{1,3}(?:[, ]\d{3})+|\d+)(?:\.\d{1,2})?(?: ?(?:k|${SCALE})\b)?|\b(?:${LARGE_IN_WORDS})\b)`;

const OTHER_NUMBERS: Record<string, number> = {
  a: 1,
  an: 1,
  another: 1,
  'half a dozen': 6,
  'a dozen': 12,
  'a couple': 2,
  'a couple of': 2,
};

export function toNumber(text: string): number {
  if (Object.hasOwn(OTHER_NUMBERS, text)) return OTHER_NUMBERS[text] ?? 0;
  let [total, group] = [0, 0];
  for (const part of text.replace('and a half', '0.5').match(/\d[\d, ]*(?<! )(?:\.\d+)?|[a-z]+/g) ?? []) {
    const scale = SCALES[part];
    if (scale === 100) group = (group || 1) * scale;
    else if (scale) [total, group] = [total + (group || 1) * scale, 0];
    else if (TENS.includes(part)) group += 20 + 10 * TENS.indexOf(part);
    else
      group += UNITS.includes(part)
        ? UNITS.indexOf(part)
        : Number(part.replaceAll(',', '').replaceAll(' ', '')) || 0;
  }
  return total + group;
}

// "one" after a determiner or an ordinal is a pronoun: "the first one".
const NUMBER = new RegExp(
  `(?<![\\p{L}\\d])(?:${AMOUNT}|(?!(?<=th(?:at|is) )one)(?<!(?:(?<!just |only )the|which|first|second|third|1st|2nd|3rd|last|top|other|another|any|either|wrong|no|good|different) )(?:${IN_WORDS}))(?![\\p{L}\\d])`,
  'gu',
);

const HALF = ' and a half';

export const readNumbers: Reader = (text) =>
  matchesOf(text, NUMBER).map((match) => {
    const isNegative = ` ${text.slice(Math.max(0, match.index - 2), match.index)}`.endsWith(' -');
    const { start, end } = spanOf(match);
    if (text.startsWith(HALF, end))
      return { kind: 'number', start, end: end + HALF.length, value: toNumber(match[0]) + 0.5 };
    return {
      kind: 'number',
      start: start - Number(isNegative),
      end,
      value: toNumber(match[0]) * (isNegative ? -1 : 1),
    };
  });
