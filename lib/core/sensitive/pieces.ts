import { latinDigits } from '@/lib/core/base/prose';

export type Span = [start: number, end: number];

/** A word or a number in a text. `plain` is in capitals and Latin digits. */
export interface Piece {
  plain: string;
  start: number;
  end: number;
}

/** As a call's transcript may have them. */
const SPOKEN = new Map([
  ...'ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE'
    .split(' ')
    .map((word, digit): [string, string] => [word, String(digit)]),
  ['OH', '0'],
]);

/** Letters and digits are pieces apart, so a number is found even where no space comes before it. */
export function piecesOf(text: string): Piece[] {
  return [...text.matchAll(/\p{Nd}+|[\p{L}\p{M}]+/gu)].map(({ 0: typed, index }) => {
    const plain = latinDigits(typed).normalize('NFKC').toUpperCase();
    return { plain: SPOKEN.get(plain) ?? plain, start: index, end: index + typed.length };
  });
}

export const joined = (pieces: readonly Piece[]) => pieces.map(({ plain }) => plain).join('');

/** A text without its case, spacing and punctuation. */
export const plainOf = (text: string) => joined(piecesOf(text));

export const overlap = ([start, end]: Span, [from, to]: Span) => start < to && from < end;
