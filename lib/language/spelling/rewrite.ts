import { overlaps, type Span } from '@/lib/language/text';

export interface Rewrite extends Span {
  text: string;
}

export interface Rewritten {
  text: string;
  /** Where some of `text` stands in what was typed. Quotes are always the traveler's own spelling. */
  typedSpan(span: Span): Span;
}

/** Of two rewrites that overlap, the earlier in the list wins. */
export function rewrite(typed: string, rewrites: readonly Rewrite[]): Rewritten {
  const chosen: Rewrite[] = [];
  for (const next of rewrites) if (!chosen.some((other) => overlaps(other, next))) chosen.push(next);

  let text = '';
  // For each character of the text, where what it came from starts and ends.
  const [starts, ends]: [number[], number[]] = [[], []];
  const keepUpTo = (end: number) => {
    const from = ends.at(-1) ?? 0;
    text += typed.slice(from, end);
    for (let at = from; at < end; at++) {
      starts.push(at);
      ends.push(at + 1);
    }
  };
  for (const each of chosen.sort((a, b) => a.start - b.start)) {
    keepUpTo(each.start);
    text += each.text;
    for (const _ of each.text) {
      starts.push(each.start);
      ends.push(each.end);
    }
  }
  keepUpTo(typed.length);
  return {
    text,
    typedSpan: ({ start, end }) => ({ start: starts[start] ?? typed.length, end: ends[end - 1] ?? 0 }),
  };
}
