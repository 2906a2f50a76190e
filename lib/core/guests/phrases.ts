import { WITHHELD } from './withheld';

const LETTER = /[\p{L}\p{M}\p{N}]/gu;
/** Scripts that leave no space between words have no edge to look for. */
const IN_WORD = /[\p{Script=Latin}\p{N}]/u;

/** A text's letters and digits in lower case, and where in the text each came from. */
function lettersOf(text: string) {
  let letters = '';
  const places: { from: number; to: number }[] = [];
  for (const { 0: letter, index } of text.matchAll(LETTER)) {
    letters += letter.toLowerCase();
    while (places.length < letters.length) places.push({ from: index, to: index + letter.length });
  }
  return { letters, places };
}

/** Returns what takes whole phrases out of a text, in any case, spacing and escaping. */
export function maskOf(phrases: readonly string[]): (text: string) => string {
  const wanted = [...new Set(phrases.map((phrase) => lettersOf(phrase).letters))].filter(Boolean);
  return (text) => {
    if (wanted.length === 0) return text;
    const { letters, places } = lettersOf(text);
    const splitsWord = (at: number) => IN_WORD.test(text[at - 1] ?? '') && IN_WORD.test(text[at] ?? '');
    const spans: { from: number; to: number }[] = [];
    for (const phrase of wanted) {
      for (let at = letters.indexOf(phrase); at >= 0; at = letters.indexOf(phrase, at + 1)) {
        const [from = 0, to = 0] = [places[at]?.from, places[at + phrase.length - 1]?.to];
        if (!splitsWord(from) && !splitsWord(to))
          spans.push({ from: text[from - 1] === '+' ? from - 1 : from, to });
      }
    }
    let [masked, end] = ['', 0];
    for (const { from, to } of spans.sort((a, b) => a.from - b.from)) {
      if (from >= end) masked += text.slice(end, from) + WITHHELD;
      end = Math.max(end, to);
    }
    return masked + text.slice(end);
  };
}

export const recites = (text: string, phrases: readonly string[]) => maskOf(phrases)(text) !== text;
