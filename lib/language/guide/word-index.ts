import type { Passage } from '@/lib/store/store';
import { isTelling, tellingWords, termOf, wordsIn } from './terms';

/** How a section has a term. */
export interface Posting {
  /** BM25's measure of how often, from 0 to 1. */
  frequency: number;
  /** It is in the heading, the page's title, the keywords or a question, and not only in the text. */
  isSubject: boolean;
}

export interface WordIndex {
  passages: readonly Passage[];
  /** By term, and then by the section's place in `passages`. */
  postings: ReadonlyMap<string, ReadonlyMap<number, Posting>>;
  /** By first letter, for mending a slip. */
  words: ReadonlyMap<string, ReadonlySet<string>>;
}

/** How many mentions in the text one in each other place is worth. */
const WORTH = { heading: 3, title: 1.5, keywords: 2, questions: 2 };
/** BM25's k1 and b. */
const [SATURATION, BY_LENGTH] = [1.2, 0.5];

const indexes = new WeakMap<readonly Passage[], WordIndex>();

/** It is built once for each edition of a guide. */
export function indexOf(passages: readonly Passage[]): WordIndex {
  const index = indexes.get(passages) ?? build(passages);
  indexes.set(passages, index);
  return index;
}

function build(passages: readonly Passage[]): WordIndex {
  const postings = new Map<string, Map<number, Posting>>();
  const terms = new Map<string, string>();
  const termsOf = (words: string[]) =>
    words.map((word) => terms.get(word) ?? terms.set(word, termOf(word)).get(word) ?? word);
  const usualLength = passages.reduce((sum, { text }) => sum + text.length, 0) / passages.length;

  for (const [place, { heading, title, keywords, questions = [], text }] of passages.entries()) {
    const subject = new Map<string, number>();
    const add = (text: string, worth: number) => {
      for (const term of new Set(termsOf(tellingWords(text))))
        subject.set(term, (subject.get(term) ?? 0) + worth);
    };
    add(heading, WORTH.heading);
    add(title, WORTH.title);
    add(keywords, WORTH.keywords);
    add(questions.join(' '), WORTH.questions);

    const counts = new Map(subject);
    const mention = 1 / (1 - BY_LENGTH + (BY_LENGTH * text.length) / usualLength);
    for (const term of termsOf(wordsIn(text).filter(isTelling)))
      counts.set(term, (counts.get(term) ?? 0) + mention);
    for (const [term, count] of counts) {
      const posting = { frequency: count / (count + SATURATION), isSubject: subject.has(term) };
      postings.set(term, (postings.get(term) ?? new Map()).set(place, posting));
    }
  }

  const words = new Map<string, Set<string>>();
  for (const word of terms.keys())
    words.set(word.charAt(0), (words.get(word.charAt(0)) ?? new Set()).add(word));
  return { passages, postings, words };
}
