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
  const origins: Span[] = [];
  const keepUpTo = (end: number) => {
    for (let at = origins.at(-1)?.end ?? 0; at < end; at++) {
      text += typed[at];
      origins.push({ start: at, end: at + 1 });
    }
  };
  for (const each of chosen.sort((a, b) => a.start - b.start)) {
    keepUpTo(each.start);
    text += each.text;
    origins.push(...Array.from(each.text, () => each));
  }
  keepUpTo(typed.length);
  return {
    text,
    typedSpan: ({ start, end }) => ({
      start: origins[start]?.start ?? typed.length,
      end: origins[end - 1]?.end ?? 0,
    }),
  };
}
