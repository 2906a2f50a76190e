import { groupBy } from '@/lib/core/base/counting';
import { onceEach } from '@/lib/core/base/once-each';

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** Lower case, without accents or apostrophes: "Don’t" is "dont". */
  text: string;
  stem: string;
}

/** ASCII, but for the backtick, which people type for an apostrophe. */
const PLAIN = /^[\n -_a-~]*$/;

/** Lower case, with plain letters, apostrophes and dashes. The length stays, so positions carry over. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/[‐-―−]/g, '-')
    .replace(/\p{Cf}/gu, (invisible) => ' '.repeat(invisible.length))
    .replace(/[^\0-@[-\x7f\ud800-\udfff]/g, (character) =>
      character.normalize('NFKD').toLowerCase().charAt(0),
    );
}

const WORD = /[\p{L}\p{M}\d]+(?:'\p{L}+)*/gu;

export function wordsOf(folded: string): Word[] {
  return matchesOf(folded, WORD).map(({ 0: typed, index: start }) => {
    const text = typed.replaceAll("'", '');
    return { start, end: start + typed.length, text, stem: stemOf(text) };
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

/** As `matchAll`, which copies its pattern first. For a long one, that costs far more than searching a clause. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  if (!pattern.global) throw new TypeError(`${pattern} needs the g flag.`);
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === '') pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > 0xffff ? 2 : 1;
  }
  return matches;
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export const overlaps = (a: Span, b: Span) => a.start < b.end && b.start < a.end;
export const contains = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;
export const lengthOf = ({ start, end }: Span) => end - start;

/** Those of some spans that lie inside another. They have to be in order, as a text's words are. */
export function within<Inner extends Span>(outer: Span, ordered: readonly Inner[]): Inner[] {
  const firstFrom = (place: number) => {
    let [low, high] = [0, ordered.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ordered[middle]?.start ?? place) < place) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return ordered
    .slice(firstFrom(outer.start), firstFrom(outer.end + 1))
    .filter(({ end }) => end <= outer.end);
}

export function covering(...spans: Span[]): Span {
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
}

/** Replaces spans with `#`, so that later readers skip what earlier ones have claimed. */
export function mask(text: string, spans: readonly Span[]): string {
  let masked = '';
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start))
    masked = (masked + text.slice(masked.length, start)).padEnd(Math.min(end, text.length), '#');
  return masked + text.slice(masked.length);
}

/** A definition that is a function may word itself anew for every conversation. */
const MOST_CACHED = 50_000;

/** Remembers what was made of a text. Only for definitions and guides: they are small, and need no erasing. */
export function cached<Value>(read: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text);
    if (value !== undefined) return value;
    const made = read(text);
    if (known.size >= MOST_CACHED) known.clear();
    known.set(text, made);
    return made;
  };
}

/** The words of one of a definition's texts. Those resolved for different conversations share most of theirs. */
export const definedWords = cached((text): readonly Word[] => wordsOf(fold(text)));

const partsOf = cached((phrase) => phrase.split('*').map(definedWords));
const LONGEST_GAP = 6;

type Spelling = 'text' | 'stem';

/** The last word of a match that starts at `index`. */
function lastOf(
  words: readonly Word[],
  [part = [], ...rest]: (readonly Word[])[],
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
export const placesByStem = onceEach((words: readonly Word[]) =>
  groupBy(words.keys(), (index) => words[index]?.stem),
);

/** Where any of the phrases stand among the words. By stem, unless `exact` asks for the very words. A `*` stands for a few words, or none. */
export function findPhrases(words: readonly Word[], phrases: readonly string[] = [], exact = false): Span[] {
  const found: Span[] = [];
  if (phrases.length === 0) return found;
  const places = placesByStem(words);
  for (const phrase of phrases) {
    const parts = partsOf(phrase);
    const starts = places.get(parts[0]?.[0]?.stem);
    if (!starts) continue;
    for (const index of starts) {
      const last = lastOf(words, parts, index, exact ? 'text' : 'stem');
      if (last) found.push({ start: words[index]?.start ?? 0, end: last.end });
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
