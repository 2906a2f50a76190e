import { z } from 'zod';
import type { Field } from '@/lib/core/definition/workflow';
import { overlap, type Piece, piecesOf, plainOf, type Span } from './pieces';

/** Enough for an IBAN. */
const LONGEST_CODE = 34;
const FEWEST_DIGITS = 3;
/** Any spacing, around at most one mark. */
const GAP = /^[\s\p{Cf}]*[\p{Pd}−.,/_·]?[\s\p{Cf}]*$/u;
const DATE = /(?<![\d/.-])(?:(?:19|20)\d\d-[01]\d-[0-3]\d|[0-3]?\d([/.])[0-3]?\d\1(?:19|20)\d\d)(?!\d)/g;

/** In a pattern: a class or an escape, which are passed over, or a separator. */
const TOKEN = /\[(?:\\.|[^\]\\])*\]|\\.|./gs;
const SEPARATOR = /^(?:[- /]|\\[-s./]|\[(?:[- ./]|\\[-s./])+\])$/;

interface Shape {
  /** The schema's pattern, with an empty group in place of each separator. */
  pattern: RegExp;
  separators: string[];
}

const shapes = new WeakMap<z.ZodType, Shape | undefined>();

function shapeOf({ schema, kind }: Field): Shape | undefined {
  if (kind !== 'code' && kind !== 'text') return undefined;
  if (!shapes.has(schema)) {
    const described = JSON.stringify(z.toJSONSchema(schema, { unrepresentable: 'any' }));
    const source = /"pattern":("(?:\\.|[^"\\])*")/.exec(described)?.[1];
    shapes.set(schema, source ? withoutSeparators(JSON.parse(source)) : undefined);
  }
  return shapes.get(schema);
}

function withoutSeparators(source: string): Shape {
  const separators: string[] = [];
  const bare = source.replace(TOKEN, (token) => {
    if (!SEPARATOR.test(token)) return token;
    separators.push(/[-./]/.exec(token)?.[0] ?? ' ');
    return `(?<gap${separators.length - 1}>)`;
  });
  return { pattern: new RegExp(`^(?:${bare})$`, /\\p\{/i.test(source) ? 'diu' : 'di'), separators };
}

/** What was typed, spaced as the field's schema wants it: "123 45 6789" as "123-45-6789". */
export const asShaped = (field: Field, typed: string) => spell(field, plainOf(typed), typed);

function spell(field: Field, plain: string, typed: string): string | undefined {
  const shape = shapeOf(field);
  const match = plain.length <= LONGEST_CODE && shape?.pattern.exec(plain);
  if (!shape || !match) return undefined;
  const gaps = new Map(
    shape.separators.map((mark, index) => [match.indices?.groups?.[`gap${index}`]?.[0], mark]),
  );
  const spaced = [...plain].map((character, at) => (gaps.get(at) ?? '') + character).join('');
  // A group that repeats keeps only its last place.
  const inFours = plain.match(/.{1,4}/g)?.join(shape.separators[0] ?? '') ?? plain;
  return [plain, spaced, inFours, typed, spaced.toLowerCase()].find((each) => field.parse(each).success);
}

const isNumber = ({ plain }: Piece) => /^\d/.test(plain);
export const digitsIn = (text: string) => plainOf(text).replace(/\D/g, '').length;

/** Pieces that may be one code. A date is none, and a word is part of one only if it is short or touches a number. */
function runsOf(text: string, isPart: (piece: Piece, isTouching: boolean) => boolean): Piece[][] {
  const dates = [...text.matchAll(DATE)].map(({ 0: date, index }): Span => [index, index + date.length]);
  const pieces = piecesOf(text);
  const runs: Piece[][] = [];
  for (const [index, piece] of pieces.entries()) {
    const isTouching = pieces[index - 1]?.end === piece.start || pieces[index + 1]?.start === piece.end;
    if (!isPart(piece, isTouching) || dates.some((date) => overlap(date, [piece.start, piece.end]))) continue;
    const last = runs.at(-1)?.at(-1);
    if (last && GAP.test(text.slice(last.end, piece.start))) runs.at(-1)?.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

const spanOf = (pieces: Piece[]): Span => [pieces[0]?.start ?? 0, pieces.at(-1)?.end ?? 0];

/** Each stretch of digits and their separators, with any letters that touch them. */
export const findNumbers = (text: string): Span[] =>
  runsOf(text, (piece, isTouching) => isNumber(piece) || isTouching).map(spanOf);

/** All that the field's pattern would take, however it is spaced. */
export function findShapes(text: string, field: Field): { span: Span; value: string }[] {
  if (!shapeOf(field)) return [];
  const isCapitals = ({ start, end, plain }: Piece) => text.slice(start, end) === plain;
  // "is 123456" is tried as a code only once "123456" has failed.
  const readings = [
    runsOf(
      text,
      (each, isTouching) => isNumber(each) || isTouching || (isCapitals(each) && each.plain.length < 3),
    ),
    runsOf(text, (each, isTouching) => isNumber(each) || isTouching || each.plain.length <= 4),
  ];
  const found: { span: Span; value: string }[] = [];
  const taken = new Set<number>();
  for (const run of readings.flat()) {
    for (const [from, { start }] of run.entries()) {
      let plain = '';
      let longest: (typeof found)[number] | undefined;
      for (const piece of run.slice(from, from + LONGEST_CODE)) {
        if (taken.has(piece.start)) break;
        plain += piece.plain;
        const value = spell(field, plain, text.slice(start, piece.end));
        if (value && digitsIn(plain) >= FEWEST_DIGITS) longest = { span: [start, piece.end], value };
      }
      if (!longest) continue;
      found.push(longest);
      for (let at = start; at < longest.span[1]; at++) taken.add(at);
    }
  }
  return found;
}

/** With nothing to say that it is meant, a shorter code can't be told from a year or a price. */
export const isDistinctive = (value: string) => plainOf(value).length >= 7;
