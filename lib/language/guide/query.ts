import type { Clause } from '@/lib/language/clauses';
import type { Query } from '@/lib/language/language';
import { type Message, quoteOf } from '@/lib/language/message';
import { covering } from '@/lib/language/text';
import { isTelling, tellingWords, wordsIn } from './terms';

const MOST_TERMS = 12;

/** "It" or "there" that stands for something, as they don't in "is there a pool?" and "is it safe to swim in the lake?" */
const POINTS_BACK =
  /\b(?:it|its)\b(?! \w+ to \w+ \w+ \w)|\b(?:that|they|them|those)\b|(?<!\b(?:is|are|was|will|isnt|arent) )\bthere\b(?! (?:is|are)\b)|^(?:and|what about|how about)\b|\b(?:any|one|some)$/;

/** At the end of a question, these can't be the empty "it" of "is it cold at night?" */
const ENDS_ON_SUBJECT = /(?<!\b(?:is|was|isnt|does|will) )\b(?:it|that|them)$/;

/** A message may ask many questions, and each is searched for with the words around it. */
const tellingByClause = new WeakMap<Clause, string[]>();

function tellingWordsOf({ text, workflow }: Message, clause: Clause): string[] {
  const words =
    tellingByClause.get(clause) ??
    tellingWords(text.slice(clause.start, clause.end)).filter((word) => word !== workflow.noun);
  tellingByClause.set(clause, words);
  return words;
}

/** What some clauses of a message are about. */
export function queryOf(message: Message, clauses: readonly Clause[]): Query {
  const { workflow, asked, guide } = message;
  if (clauses.length === 0) return { text: '', terms: [] };
  const wordsOf = (from: readonly Clause[]) => {
    const words: string[] = [];
    for (const clause of from) words.push(...tellingWordsOf(message, clause));
    return words;
  };
  const said = wordsOf(clauses);
  const others = wordsOf(message.clauses.filter((clause) => !clauses.includes(clause)));
  // The workflow's own name is on every page, so it says what a question is about only by itself.
  const title = wordsIn(workflow.title);
  const specific = said.filter((word) => !title.includes(word));

  const pointsBack = clauses.some(({ words }) => POINTS_BACK.test(words.map((word) => word.text).join(' ')));
  const wantsAdvice = clauses.some(({ plain }) => /recommend|suggest/.test(plain));
  const label = wordsIn(asked?.label ?? '').filter(isTelling);
  const terms = [specific, said, others, wantsAdvice ? label : []].find(({ length }) => length > 0) ?? [];
  return {
    text: quoteOf(message, covering(...clauses)),
    terms: terms.slice(0, MOST_TERMS),
    around: [...said, ...others].slice(0, 2 * MOST_TERMS),
    subject: others.length > 0 ? others.slice(-3) : (guide?.subject ?? label),
    pointsBack,
    needsSubject: clauses.some(({ plain }) => ENDS_ON_SUBJECT.test(plain)),
    isFollowUp: guide?.subject !== undefined,
  };
}
