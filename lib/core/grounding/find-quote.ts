import type { Citation } from '@/lib/core/base/provenance';

type Span = Citation['span'];

const APOSTROPHE = "['’‘ʼ`´]";

const IGNORED = new RegExp(`\\s|${APOSTROPHE}`, 'u');

/** The letters that count, each with its place in the text. */
function squeeze(text: string): { letters: string; spans: Span[] } {
  let letters = '';
  const spans: Span[] = [];
  for (const { 0: character, index } of text.matchAll(/\P{M}\p{M}*/gu)) {
    if (IGNORED.test(character)) continue;
    letters += (
      character < '\x80' && character.length === 1 ? character : character.normalize()
    ).toLowerCase();
    while (spans.length < letters.length) spans.push([index, index + character.length]);
  }
  return { letters, spans };
}

/** Finds a quote as whole words, whatever its case, spacing and apostrophes. */
export function findQuote(text: string, quote: string): Span | undefined {
  const { letters, spans } = squeeze(text);
  const wanted = squeeze(quote).letters;
  if (!wanted) return undefined;
  for (let at = letters.indexOf(wanted); at !== -1; at = letters.indexOf(wanted, at + 1)) {
    const start = spans[at]?.[0] ?? 0;
    const end = spans[at + wanted.length - 1]?.[1] ?? 0;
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
