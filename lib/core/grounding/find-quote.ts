import type { Citation } from '@/lib/core/base/provenance';

type Span = Citation['span'];

const APOSTROPHE = "['’‘ʼ`´]";

const IGNORED = new RegExp(`\\s|${APOSTROPHE}`, 'u');

/** Plain letters and digits come a run at a time, as a message may have thousands. Any other comes with its accents. */
const PIECE = /([a-zA-Z\d]+)(?!\p{M})|\P{M}\p{M}*/gu;

/** The letters that count, and where in the text each of them starts and ends. */
function squeeze(text: string): { letters: string; starts: number[]; ends: number[] } {
  let letters = '';
  const [starts, ends]: [number[], number[]] = [[], []];
  for (const { 0: piece, 1: run, index } of text.matchAll(PIECE)) {
    if (!run && IGNORED.test(piece)) continue;
    letters += (run ?? piece.normalize()).toLowerCase();
    for (let at = index; starts.length < letters.length; at++) {
      starts.push(run ? at : index);
      ends.push(run ? at + 1 : index + piece.length);
    }
  }
  return { letters, starts, ends };
}

/** Finds a quote as whole words, whatever its case, spacing and apostrophes. */
export function findQuote(text: string, quote: string): Span | undefined {
  const { letters, starts, ends } = squeeze(text);
  const wanted = squeeze(quote).letters;
  if (!wanted) return undefined;
  for (let at = letters.indexOf(wanted); at !== -1; at = letters.indexOf(wanted, at + 1)) {
    const start = starts[at] ?? 0;
    const end = ends[at + wanted.length - 1] ?? 0;
    if (!splitsWord(text, start) && !splitsWord(text, end)) return [start, end];
  }
  return undefined;
}

/** "no" is not in "know", nor "3" in "13". Scripts that have no case have no spaces to go by. */
function splitsWord(text: string, at: number): boolean {
  return at > 0 && /^(\p{Cased}{2}|\d{2})$/u.test(text.slice(at - 1, at + 1));
}

const NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

/** Nobody pronounces a comma, or says whether "three" is a digit, so a model and a transcriber may differ on those. */
export function findSpokenQuote(text: string, quote: string): Span | undefined {
  const wordsIn = (from: string) =>
    [...from.matchAll(new RegExp(`(?:[\\p{L}\\p{M}\\p{N}]|${APOSTROPHE})+`, 'gu'))].map(
      ({ 0: word, index }) => {
        const plain = word.replace(new RegExp(APOSTROPHE, 'gu'), '').normalize().toLowerCase();
        return {
          key: NUMBERS.includes(plain) ? String(NUMBERS.indexOf(plain)) : plain,
          start: index,
          end: index + word.length,
        };
      },
    );
  const [said, wanted] = [wordsIn(text), wordsIn(quote)];
  const at = said.findIndex((_, index) =>
    wanted.every(({ key }, offset) => said[index + offset]?.key === key),
  );
  const [first, last] = [said[at], said[at + wanted.length - 1]];
  return findQuote(text, quote) ?? (first && last ? [first.start, last.end] : undefined);
}
