import { isEnglish } from '@/lib/language/spelling/dictionary';
import { isOneSlip } from '@/lib/language/spelling/typos';
import type { Passage } from '@/lib/store/store';
import { termOf, termsAlike } from './terms';
import type { Posting, WordIndex } from './word-index';

/** What a match is worth that is not the word itself. */
const ALIKE = 0.75;
/** What a word is worth that stands around the question, and not in it. */
const AROUND = 0.4;

export interface Candidate {
  passage: Passage;
  score: number;
  /** How much of the question it has, each word counting by its rarity. */
  share: number;
  /** Those words. */
  words: string[];
  /** One of them is its subject, and not only in its text. */
  isAboutIt: boolean;
}

/** The sections that have any of the `asked` words, best first by BM25. */
export function rank(
  index: WordIndex,
  asked: readonly string[],
  around: readonly string[] = [],
): Candidate[] {
  const found = new Map<number, Candidate>();
  const words = [...asked, ...around].filter(
    (word, at, all) => all.findIndex((each) => termOf(each) === termOf(word)) === at,
  );
  const matched = words.map((word) => {
    const matches = matchesOf(index, word);
    return { word, matches, weight: rarity(index, matches.size), isAsked: asked.includes(word) };
  });
  const whole = matched.reduce((sum, { weight, isAsked }) => sum + (isAsked ? weight : 0), 0);

  for (const { word, matches, weight, isAsked } of matched) {
    for (const [place, { strength, posting }] of matches) {
      const passage = index.passages[place];
      if (passage && isAsked && !found.has(place))
        found.set(place, { passage, score: 0, share: 0, words: [], isAboutIt: false });
      const candidate = found.get(place);
      if (!candidate) continue;
      candidate.score += weight * strength * posting.frequency * (isAsked ? 1 : AROUND);
      if (!isAsked) continue;
      candidate.share += (weight * strength) / whole;
      candidate.words.push(word);
      candidate.isAboutIt ||= posting.isSubject;
    }
  }
  return [...found.values()].sort((a, b) => b.score - a.score);
}

/** BM25's. A word that the guide never has is the rarest: it is likely what the question is about. */
const rarity = ({ passages: { length } }: WordIndex, sections: number) =>
  Math.log(1 + (length - sections + 0.5) / (Math.max(sections, 1) + 0.5));

/** By section, the best match for a word: itself, what it is a slip for, or another word for it. */
function matchesOf(index: WordIndex, word: string) {
  const term = termOf(mended(index, word));
  const matches = new Map<number, { strength: number; posting: Posting }>();
  for (const each of [term, ...termsAlike(term)]) {
    const strength = each === term ? 1 : ALIKE;
    for (const [place, posting] of index.postings.get(each) ?? []) {
      const had = matches.get(place);
      if (!had || strength * posting.frequency > had.strength * had.posting.frequency)
        matches.set(place, { strength, posting });
    }
  }
  return matches;
}

function mended({ postings, words }: WordIndex, word: string): string {
  if (word.length < 5 || postings.has(termOf(word)) || isEnglish(word)) return word;
  return [...(words.get(word.charAt(0)) ?? [])].find((known) => isOneSlip(word, known)) ?? word;
}
