export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** Lower case, without accents or apostrophes: "Don’t" is "dont". */
  text: string;
  stem: string;
}

/** Lower case, with plain letters, apostrophes and dashes. The length stays, so positions carry over. */
export function fold(text: string): string {
  return text
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/\p{Cf}/gu, (invisible) => ' '.repeat(invisible.length))
    .replace(/[^\0-@[-\x7f\ud800-\udfff]/g, (character) =>
      character.normalize('NFKD').toLowerCase().charAt(0),
    );
}

export function wordsOf(folded: string): Word[] {
  return [...folded.matchAll(/[\p{L}\p{M}\d]+(?:'\p{L}+)*/gu)].map((match) => {
    const text = match[0].replaceAll("'", '');
    return { ...spanOf(match), text, stem: stemOf(text) };
  });
}

/** Rough, but alike for the forms of a word: "arrive", "arrives" and "arriving" all give "ariv", as does the common slip "ariving". */
export function stemOf(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=..)(ing|ed)$|(?<=...)e$/, '')
    .replace(/([^\daeiou])\1/g, '$1');
}

/** `matchAll` copies its pattern, which for a long one costs far more than finding that nothing matches. */
export const matchesOf = (text: string, pattern: RegExp) =>
  text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export const overlaps = (a: Span, b: Span) => a.start < b.end && b.start < a.end;
export const contains = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;
export const lengthOf = ({ start, end }: Span) => end - start;

export function covering(...spans: Span[]): Span {
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

/** Replaces spans with `#`, so that later readers skip what earlier ones have claimed. */
export function mask(text: string, spans: readonly Span[]): string {
  if (spans.length === 0) return text;
  const units = text.split('');
  for (const { start, end } of spans) units.fill('#', start, end);
  return units.join('');
}

/** Remembers what was made of a text. Only for definitions and guides: they are small, and need no erasing. */
export function cached<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text);
    if (value !== undefined) return value;
    const made = read(text);
    known.set(text, made);
    return made;
  };
}

const partsOf = cached((phrase) => phrase.split('*').map((part) => wordsOf(fold(part))));
const LONGEST_GAP = 6;

type Spelling = 'text' | 'stem';

/** The last word of a match that starts at `index`. */
function lastOf(
  words: readonly Word[],
  [part = [], ...rest]: Word[][],
  index: number,
  key: Spelling,
): Word | undefined {
  if (!part.every((word, offset) => words[index + offset]?.[key] === word[key])) return undefined;
  if (rest.length === 0) return words[index + part.length - 1];
  for (let gap = 0; gap <= LONGEST_GAP; gap++) {
    const last = lastOf(words, rest, index + part.length + gap, key);
    if (last) return last;
  }
  return undefined;
}

/** A clause is searched for hundreds of phrases, and holds the first word of few. */
const stemsByWords = new WeakMap<readonly Word[], Set<string>>();

/** Where any of the phrases stand among the words. By stem, unless `exact` asks for the very words. A `*` stands for a few words, or none. */
export function findPhrases(words: readonly Word[], phrases: readonly string[] = [], exact = false): Span[] {
  const stems = stemsByWords.get(words) ?? new Set(words.map(({ stem }) => stem));
  stemsByWords.set(words, stems);
  const found: Span[] = [];
  for (const phrase of phrases) {
    const parts = partsOf(phrase);
    if (!stems.has(parts[0]?.[0]?.stem ?? '')) continue;
    for (const [index, { start }] of words.entries()) {
      const last = lastOf(words, parts, index, exact ? 'text' : 'stem');
      if (last) found.push({ start, end: last.end });
    }
  }
  return found;
}

/** Drops each span that lies inside a longer one: "Fever Tree Lodge" names no "lodge". */
export function longestOnly<Hit extends Span>(hits: readonly Hit[]): Hit[] {
  return hits.filter((hit) => !hits.some((other) => contains(other, hit) && lengthOf(other) > lengthOf(hit)));
}

export const oneOf = (...patterns: string[]) => new RegExp(patterns.join('|'));

export const isCapitalised = (typed: string) => /^\p{Lu}\P{Lu}/u.test(`${typed} `);

export const plainOf = (words: readonly Word[]) => words.map(({ text }) => text).join(' ');

export const hasDigit = (text: string) => /\d/.test(text);
