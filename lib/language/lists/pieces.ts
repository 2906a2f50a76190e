import type { FieldKind } from '@/lib/core/definition/field-kind';
import { isHedged, moodOf } from '@/lib/language/moods';
import { readCodes } from '@/lib/language/readers/codes';
import { readEmails, readPhones } from '@/lib/language/readers/contacts';
import { readDatesInDigits, readDatesInWords, readLooseDays } from '@/lib/language/readers/dates';
import { readDurations, readMinutes } from '@/lib/language/readers/durations';
import { readHeadcounts } from '@/lib/language/readers/headcounts';
import { joinDates } from '@/lib/language/readers/join-dates';
import type { Mention, Reader } from '@/lib/language/readers/mention';
import { readMoney } from '@/lib/language/readers/money';
import { readNamedDays } from '@/lib/language/readers/named-days';
import { readNumbers } from '@/lib/language/readers/numbers';
import { readTimes } from '@/lib/language/readers/times';
import {
  covering,
  fold,
  mask,
  matchesOf,
  plainOf,
  type Span,
  stemOf,
  type Word,
  within,
  wordsOf,
} from '@/lib/language/text';
import type { ListScene } from './known-list';

/** What stands between two commas, or the like: an entry, or some of one. */
export interface Piece extends Span {
  sentence: number;
  words: Word[];
  plain: string;
  mentions: Mention[];
  /** What parts it from the piece before. */
  gap: string;
  /** It asks or supposes, and so tells nothing. */
  isIdle: boolean;
  isHedged: boolean;
}

/** Most kinds are looked for only if an entry can hold them, so that in a list of people "May 4" is a child. */
const READERS: [Reader, FieldKind?][] = [
  [readEmails],
  [readMoney],
  [readDatesInDigits, 'date'],
  [readTimes, 'time'],
  [readNamedDays, 'date'],
  [readDurations, 'duration'],
  [readMinutes, 'duration'],
  [readHeadcounts, 'headcount'],
  [readDatesInWords, 'date'],
  [readLooseDays, 'date'],
  [readPhones, 'phone'],
  [readCodes, 'code'],
  // In "the other three", the number is no pronoun.
  [(text, ...rest) => readNumbers(text.replace(/\bother (?!one)/g, blank), ...rest)],
];

const SENTENCE = /(?:[^.!?;\n]|\.(?=\S)|(?<=\b(?:mr|mrs|ms|dr|prof|st|[a-z]))\.)+[.!?;]*/g;
/** The last case is two entries with nothing between them: "John 44 Anna 41". */
const BREAK =
  /,|:(?= |$)|[&+|/]|\b(?:and|but|plus|so|while|because)\b|(?<=\p{L} \(?#+\)?) (?=(?!(?:on|at|for|not|to|in|by|of|or|is|was|are|aged?|x|from|with)\b)\p{L}+ \(?#)/gu;

export function piecesOf(list: ListScene, typed: string): Piece[] {
  const text = withoutBullets(fold(typed));
  const mentions = mentionsIn(list, text, typed);
  const masked = mask(text, mentions);
  const words = wordsOf(text).map((word) => withoutPossessive(text, word));
  const endsEntry = (at: number) =>
    (list.of === 'people' && /[\d)]/.test(text.charAt(at - 1))) ||
    (list.of === 'things' && mentions.some(({ kind, end }) => kind === 'money' && end === at));
  return [...masked.matchAll(SENTENCE)].flatMap(({ 0: said, index }, sentence) => {
    const breaks = matchesOf(said, BREAK)
      .filter((match) => match[0] !== ' ' || endsEntry(index + match.index))
      .map((match) => ({ start: index + match.index, end: index + match.index + match[0].length }));
    const bounds = [{ end: index }, ...breaks].map(({ end }, at) => ({
      start: end,
      end: breaks[at]?.start ?? index + said.length,
    }));
    let [isIdle, hasAsked, previousEnd] = [false, false, index];
    const pieces = bounds.flatMap((bound): Piece | [] => {
      const own = within(bound, words);
      if (own.length === 0) return [];
      const inside = within(bound, mentions);
      const span = covering(...own, ...inside);
      const plain = plainOf(wordsOf(text.slice(span.start, span.end)));
      const gap = text.slice(previousEnd, span.start);
      const mood = moodOf(plain.replace(OPENER, ''), masked.slice(span.start, span.end), gap !== '');
      hasAsked ||= mood !== undefined && mood !== 'hearsay';
      isIdle = mood === 'request' ? false : isIdle || (mood !== undefined && mood !== 'hearsay');
      previousEnd = span.end;
      return {
        ...span,
        sentence,
        words: own,
        plain,
        mentions: inside,
        gap,
        isIdle,
        isHedged: isHedged(plain),
      };
    });
    return said.includes('?') && !hasAsked ? pieces.map((piece) => ({ ...piece, isIdle: true })) : pieces;
  });
}

const OPENER = /^(?:(?:ok|okay|oh|hi|hello|wait|sorry|also|actually|btw|then|please) )+/;

function mentionsIn(
  { workflow, parts, scene: { today } }: ListScene,
  text: string,
  typed: string,
): Mention[] {
  const mentions: Mention[] = [];
  for (const [read, kind] of READERS)
    if (!kind || parts.some((part) => part.kind === kind))
      mentions.push(...read(mask(text, mentions), { workflow, today, expects: [] }, typed));
  mentions.sort((a, b) => a.start - b.start);
  return joinDates(text, mentions, today);
}

/** A bullet becomes a line break. So does a number, if it is the next of 1, 2, 3. */
function withoutBullets(text: string): string {
  let count = 0;
  return text
    .replace(/^[ \t]*[-*•·>](?= ?\p{L}| )/gmu, (bullet) => (bullet.endsWith('>') ? bullet : blank(bullet)))
    .replace(/(?<=^|\s)\(?(\d{1,3})[.)](?= ?\p{L})/gu, (mark, number: string, at: number) => {
      const opensLine = /(?:^|[\n:])\s*$/.test(text.slice(Math.max(0, at - 8), at));
      if (!opensLine && (count === 0 || Number(number) !== count + 1 || mark.startsWith('('))) return mark;
      count = Number(number);
      return blank(mark);
    });
}

const blank = (mark: string) => '\n'.padEnd(mark.length);

/** "Tom's" and "Tom'll" are Tom. */
function withoutPossessive(text: string, word: Word): Word {
  const ending = /'(?:s|ll)$/.exec(text.slice(word.start, word.end))?.[0];
  if (!ending) return word;
  const bare = word.text.slice(0, 1 - ending.length);
  return { start: word.start, end: word.end - ending.length, text: bare, stem: stemOf(bare) };
}
