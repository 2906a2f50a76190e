import type { Language, Lookup, Reading } from '@/lib/language/language';
import type { Passage } from '@/lib/store/store';

const MOST_QUESTIONS = 3;

/** The sections for each question in a message or, where it asks none, for what it remarks on. */
export function consultGuide(
  language: Language,
  guide: readonly Passage[],
  { questions, remarks }: Reading,
): Lookup[] {
  const queries = questions.guide.length > 0 ? questions.guide.slice(0, MOST_QUESTIONS) : [remarks];
  return queries.map((query) => language.searchGuide(guide, query));
}
