import type { Dependencies } from '@/lib/agent/dependencies';
import type { Lookup, Reading } from '@/lib/language/language';

const MOST_QUESTIONS = 3;
const MOST_PASSAGES = 12;

/** The passages for each question in a message or, where it asks none, for what it remarks on. */
export function consultGuide(
  { conversations, language }: Pick<Dependencies, 'conversations' | 'language'>,
  workflow: string,
  { questions, remarks }: Reading,
): Promise<Lookup[]> {
  const queries = questions.guide.length > 0 ? questions.guide.slice(0, MOST_QUESTIONS) : [remarks];
  return Promise.all(
    queries.map(async (query) => {
      const related = await conversations.store.guide.search(workflow, query.terms, MOST_PASSAGES);
      return { related, answers: language.answersAmong(related, query) };
    }),
  );
}
