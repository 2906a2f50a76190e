import { ASKING, FILLER } from './common-words';
import { fold, wordsOf } from './text';

const VAGUE = new Set('always close closed day never note open take thing trip until'.split(' '));

/** The words that say what a text is about. */
export const subjectWordsOf = (text: string) =>
  wordsOf(fold(text)).filter(({ text: word }) => !FILLER.has(word) && !ASKING.has(word) && !VAGUE.has(word));

/** The share of one text's subject that another has too, from 0 to 1. */
export function overlapOf(text: string, other: string): number {
  const present = new Set(subjectWordsOf(other).map(({ stem }) => stem));
  const stems = subjectWordsOf(text).map(({ stem }) => stem);
  return stems.filter((stem) => present.has(stem)).length / (stems.length || 1);
}
