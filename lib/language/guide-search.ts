import type { Passage } from '@/lib/store/store';
import { type Clause, contentWords } from './clauses';
import { ASKING } from './common-words';
import type { Query } from './language';
import type { Message } from './message';
import { cached, fold, wordsOf } from './text';

const MOST_TERMS = 12;

/** Questions whose subject lies in their form, and the word that a guide would use for it. */
const IMPLIED: [RegExp, string][] = [
  [/\bhow much\b(?! time)/, 'cost'],
  [/^(?:what|whats|anything|things)\b.*\b(?:to|we|you|i) (?:do|see)\b/, 'activities'],
  [/^how (?:do|can|would|to)\b.*\bget\b/, 'route'],
];

/** The words that say what clauses are about. The workflow's own name is on every page, so it counts only alone. */
export function queryOf({ workflow, asked, clauses: all }: Message, clauses: readonly Clause[]): Query {
  const said = clauses.map(({ plain }) => plain);
  const words = clauses
    .flatMap((clause) => contentWords(clause).map(({ text }) => text))
    .filter((word) => !ASKING.has(word) && word !== workflow.noun);
  const title = wordsOf(fold(workflow.title)).map(({ text }) => text);
  const implied = IMPLIED.flatMap(([pattern, term]) =>
    said.some((plain) => pattern.test(plain)) ? term : [],
  );
  const specific = [...words.filter((word) => !title.includes(word)), ...implied];
  const context = asked?.label ?? '';
  const wantsAdvice = said.some((plain) => plain.includes('recommend') || plain.includes('suggest'));
  // In "my son loves hippos, will we see any?", the subject stands in the clause before.
  const previous = all.findLast(({ end }) => end <= (clauses[0]?.start ?? 0));
  const pointsBack = previous && said.some((plain) => /\b(?:any|one|them|some)$/.test(plain));
  const earlier = pointsBack
    ? contentWords(previous)
        .slice(-1)
        .map(({ text }) => text)
    : [];
  const terms = [specific, words, earlier, wantsAdvice ? [context] : []].find((candidates) =>
    candidates.some(Boolean),
  );
  return { terms: [...new Set(terms)].slice(0, MOST_TERMS), context };
}

export function answersAmong(passages: readonly Passage[], query: Query): Passage[] {
  return passages
    .map((passage) => ({ passage, score: scoreOf(passage, query) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ passage }) => passage);
}

const stemsOf = (text: string) => wordsOf(fold(text)).map(({ stem }) => stem);

const stemsIn = cached((text) => new Set(stemsOf(text)));

function scoreOf({ title, heading, keywords, text }: Passage, { terms, context }: Query): number {
  const wanted = stemsOf(terms.join(' '));
  const hits = (stems: string[], ...texts: string[]) => {
    const present = texts.map(stemsIn);
    return stems.filter((stem) => present.some((each) => each.has(stem))).length;
  };
  const inHeadings = hits(wanted, title, heading);
  const inSubject = hits(wanted, title, heading, keywords);
  const anywhere = hits(wanted, title, heading, keywords, text);
  // The more plainly a passage is about one of the words, the fewer of the others it needs.
  const needed = inHeadings > 0 ? 0.5 : inSubject > 0 ? 0.6 : wanted.length > 1 ? 0.75 : 1;
  if (anywhere / wanted.length < needed) return 0;
  const onTopic = wanted.length === 1 ? hits(stemsOf(context), heading, keywords) : 0;
  return anywhere + inSubject + hits(wanted, heading) / 2 + onTopic;
}
