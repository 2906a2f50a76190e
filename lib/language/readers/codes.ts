import { validate } from '@/lib/core/forms/answers';
import { FILLER } from '@/lib/language/common-words';
import type { Span } from '@/lib/language/text';
import { hasDigit, matchesOf, overlaps, spanOf } from '@/lib/language/text';
import type { Mention, Reader } from './mention';

const PIECE = /(?<!['\w])[a-z\d]+(?:[-/][a-z\d]+)*(?!['\w])/g;
/** A long number may be typed in groups. */
const MOST_PIECES = 6;

/** A code is whatever a code field's own schema accepts, in capitals, with or without its separators. */
export const readCodes: Reader = (text, { workflow, expects }, original) => {
  const fields = [...workflow.fields.values()].filter(({ kind }) => kind === 'code');
  const pieces = fields.length > 0 ? matchesOf(text, PIECE).map(spanOf) : [];
  const mentions: Mention[] = [];
  for (const [index, first] of pieces.entries()) {
    if (mentions.some((other) => overlaps(other, first))) continue;
    const found = runsFrom(text, pieces.slice(index, index + MOST_PIECES)).flatMap((span) => {
      const typed = original.slice(span.start, span.end);
      const prefix = text.slice(first.start, first.end);
      const isWordAndNumber =
        span.end > first.end && (FILLER.has(prefix) || prefix === 'x') && typed !== typed.toUpperCase();
      const isPlainWord = !hasDigit(typed) && (!expects.includes('code') || typed !== original.trim());
      const value =
        isWordAndNumber || isPlainWord
          ? undefined
          : spellingsOf(typed).find((spelling) => fields.some((field) => validate(field, spelling).ok));
      return value ? { kind: 'code' as const, ...span, value } : [];
    });
    mentions.push(...found.slice(-1));
  }
  return mentions;
};

/** The first piece, and then it with each further one that has a digit and follows after one space. */
function runsFrom(text: string, pieces: Span[]): Span[] {
  const stop = pieces.findIndex(
    ({ start, end }, index) =>
      index > 0 && (text.slice(pieces[index - 1]?.end, start) !== ' ' || !hasDigit(text.slice(start, end))),
  );
  return pieces
    .slice(0, stop === -1 ? undefined : stop)
    .map(({ end }) => ({ start: pieces[0]?.start ?? 0, end }));
}

const LONGEST_SPLIT = 10;

function spellingsOf(typed: string): string[] {
  const capitals = typed.toUpperCase();
  const joined = capitals.replace(/[ /-]/g, '');
  // Some codes have a separator that people leave out, as postcodes do.
  const split =
    joined.length > LONGEST_SPLIT || joined !== capitals || !Number.isNaN(Number(joined))
      ? []
      : [...joined]
          .flatMap((_, at) => [' ', '-'].map((mark) => joined.slice(0, at) + mark + joined.slice(at)))
          .slice(2);
  return [capitals, joined, capitals.replaceAll(' ', '-'), typed, ...split];
}
