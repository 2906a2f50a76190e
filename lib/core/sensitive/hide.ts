import { isObject, type Json } from '@/lib/core/base/json';
import { redactSpan } from '@/lib/core/memory/redact';
import type { Vault } from './events';
import { piecesOf, plainOf, type Span } from './pieces';

/** A shorter value would be found all over ordinary text. */
const SHORTEST = 4;
/** One of this length is no accident, even inside a longer number. */
const UNMISTAKABLE = 8;

export type Hide = (text: string) => string;

/** Lengths stay, so quotes keep their places. */
export const hideSpans = (text: string, spans: readonly Span[]) =>
  spans.reduce((rest, span) => redactSpan(rest, span), text);

/** Where any of some values stands in a text, in any case, spacing and punctuation. */
export function findValues(text: string, values: readonly Json[]): Span[] {
  const pieces = piecesOf(text);
  const plain = pieces.map((piece) => piece.plain).join('');
  const owners = pieces.flatMap((piece) => Array.from({ length: piece.plain.length }, () => piece));
  const spans: Span[] = [];
  for (const wanted of values.map(writtenAs).filter(({ length }) => length >= SHORTEST)) {
    for (let at = plain.indexOf(wanted); at !== -1; at = plain.indexOf(wanted, at + 1)) {
      const [first, last] = [owners[at], owners[at + wanted.length - 1]];
      const isWhole = owners[at - 1] !== first && owners[at + wanted.length] !== last;
      if (first && last && (isWhole || (wanted.length >= UNMISTAKABLE && /\d/.test(wanted))))
        spans.push([first.start, last.end]);
    }
  }
  return spans;
}

function writtenAs(value: Json): string {
  const written = isObject(value) ? value.amount : value;
  return typeof written === 'string' || typeof written === 'number' ? plainOf(String(written)) : '';
}

export const hideValues = (text: string, values: readonly Json[]) =>
  hideSpans(text, findValues(text, values));

/** Those that are looked for in prose. A short answer in words, such as "none", has other uses too. */
export const valuesIn = (vault: Vault = {}): Json[] =>
  Object.values(vault).flatMap(({ value, isWorkedOut }) => {
    const written = writtenAs(value);
    return !isWorkedOut && (/\d/.test(written) || written.length >= UNMISTAKABLE) ? [value] : [];
  });

/** Takes a conversation's sensitive values out of a text. */
export const hiding =
  (vault: Vault | undefined): Hide =>
  (text) =>
    vault ? hideValues(text, valuesIn(vault)) : text;
