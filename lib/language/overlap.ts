import { ASKING, FILLER } from './common-words';
import { fold, wordsOf } from './text';

const VAGUE = new Set('always close closed day never note open take thing trip until'.split(' '));

/** The words that say what a text is about. */
export const subjectWordsOf = (text: string) =>
  wordsOf(fold(text)).filter(({ text: word }) => !FILLER.has(word) && !ASKING.has(word) && !VAGUE.has(word));

/** An allergy and being allergic are one subject, as are an intolerance and being intolerant. */
const stemsOf = (text: string) =>
  subjectWordsOf(text).map(({ stem }) => stem.replace(/(?<=.{5})(?:ic|i|y|ant|anc)$/, ''));

/** The share of one text's subject that another has too, from 0 to 1. The words of `apartFrom` don't count. */
export function overlapOf(text: string, other: string, apartFrom = ''): number {
  const [present, ignored] = [stemsOf(other), stemsOf(apartFrom)];
  const stems = stemsOf(text).filter((stem) => !ignored.includes(stem));
  return stems.filter((stem) => present.includes(stem)).length / (stems.length || 1);
}
