import { clip } from '@/lib/core/base/prose';
import type { Exchange } from '@/lib/core/views/transcript';
import { subjectWordsOf } from './overlap';

const LONGEST_LINE = 160;

/**
 * The built-in model's summary: a line for each thing said that left no answer behind, since the
 * state has those. When it is too long, the oldest lines go.
 */
export function summarise(
  earlier: string | undefined,
  exchanges: readonly Exchange[],
  longest: number,
): string {
  const added = exchanges.flatMap(({ message, receipt, reply }) => {
    if (reply?.author) return `${reply.author} on our team wrote: ${reply.text}`;
    if (!message || (receipt && !message.text.includes('?')) || subjectWordsOf(message.text).length === 0)
      return [];
    const pages = reply?.pages?.map(({ title }) => title).join(', ');
    return `They wrote: ${message.text}${pages ? ` (answered from ${pages})` : ''}`;
  });
  const all = [
    ...(earlier?.split('\n') ?? []),
    ...added.map((line) => clip(line.replace(/\s+/g, ' '), LONGEST_LINE)),
  ];
  const lines = [...new Set(all.filter(Boolean).reverse())].reverse();
  while (lines.join('\n').length > longest) lines.shift();
  return lines.join('\n');
}
