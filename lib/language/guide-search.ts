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

export interface Lookup {
  /** Passages that share a word with the question, best first. A hosted model can judge these itself. */
  related: Passage[];
  /** Those that cover enough of the question to be given as its answer: none is better than a wrong one. */
  answers: Passage[];
}

export async function lookUp(guide: GuideIndex, workflow: string, terms: readonly string[]): Promise<Lookup> {
  const related = await guide.search(workflow, terms, 12);
  const wanted = stemsOf(terms.join(' '));
  const answers = related
    .map((passage) => ({ passage, score: scoreOf(passage, wanted) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ passage }) => passage);
  return { related, answers };
}

const stemsOf = (text: string) => wordsOf(fold(text)).map(({ stem }) => stem);

function scoreOf({ title, heading, keywords, text }: Passage, wanted: string[]): number {
  const hitsIn = (...texts: string[]) => {
    const present = new Set(stemsOf(texts.join(' ')));
    return wanted.filter((stem) => present.has(stem)).length;
  };
  const inSubject = hitsIn(title, heading, keywords);
  const anywhere = hitsIn(title, heading, keywords, text);
  const covers = anywhere / wanted.length >= (inSubject > 0 ? 0.5 : 0.75);
  return covers ? anywhere + inSubject + hitsIn(heading) / 2 : 0;
}
