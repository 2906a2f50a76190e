import type { GuideIndex, Passage } from '@/lib/runners/store';
import { type Clause, contentWords } from './clauses';
import { ASKING } from './common-words';
import type { Message } from './message';
import { fold, wordsOf } from './text';

const MOST_TERMS = 12;

/** The words that say what clauses are about. The workflow's own name is on every page, so it counts only alone. */
export function searchTerms({ workflow }: Message, clauses: readonly Clause[]): string[] {
  const words = clauses.flatMap((clause) => contentWords(clause)).filter(({ text }) => !ASKING.has(text));
  const title = wordsOf(fold(workflow.title)).map(({ text }) => text);
  const specific = words.filter(({ text }) => !title.includes(text));
  const asksPrice = clauses.some(({ plain }) => /\bhow much\b(?! time)/.test(plain));
  const terms = [
    ...(specific.length > 0 ? specific : words).map(({ text }) => text),
    ...(asksPrice ? ['cost'] : []),
  ];
  return [...new Set(terms)].slice(0, MOST_TERMS);
}

/**
 * The passages that answer a question, best first. The index finds any that share a word with it,
 * so a passage must also cover enough of the question: no answer is better than a wrong one.
 */
export async function findPassages(
  guide: GuideIndex,
  workflow: string,
  terms: readonly string[],
): Promise<Passage[]> {
  const candidates = terms.length > 0 ? await guide.search(workflow, terms, 12) : [];
  const stemsOf = (text: string) => wordsOf(fold(text)).map(({ stem }) => stem);
  const wanted = stemsOf(terms.join(' '));
  return candidates
    .map((passage) => {
      const hitsIn = (...texts: string[]) => {
        const present = new Set(stemsOf(texts.join(' ')));
        return wanted.filter((stem) => present.has(stem)).length;
      };
      const { title, heading, keywords, text } = passage;
      const [inSubject, anywhere] = [
        hitsIn(title, heading, keywords),
        hitsIn(title, heading, keywords, text),
      ];
      const covers = anywhere / terms.length >= (inSubject > 0 ? 0.5 : 0.75);
      return { passage, score: covers ? anywhere + inSubject + hitsIn(heading) / 2 : 0 };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ passage }) => passage);
}
