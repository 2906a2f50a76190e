import { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { Wording } from '@/lib/guide/edits';
import { keyOfQuestion } from '@/lib/language/guide/alike-questions';

const LONGEST = { title: 200, heading: 250, text: 20_000, keywords: 2000, question: 300 };
const MOST_QUESTIONS = 100;

/** A section as its form has it, with a question on each line. */
export const typedSection = z.object({
  heading: z.string(),
  text: z.string(),
  keywords: z.string(),
  questions: z.string(),
});
export type TypedSection = z.infer<typeof typedSection>;

export const asTyped = ({ heading, text, keywords, questions }: Wording): TypedSection => ({
  heading,
  text,
  keywords,
  questions: questions.join('\n'),
});

/** The database would cut a text at a NUL. */
const storable = (text: string) =>
  text
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .toWellFormed()
    .trim();
const oneLine = (text: string) => storable(text.replace(/\s+/g, ' '));

const tooLong = (what: string, most: number) =>
  refused('too-large', `${what} can have at most ${most.toLocaleString('en')} characters.`);

export function readTitle(typed: string): Result<string> {
  const title = oneLine(typed);
  if (!title) return refused('invalid-value', 'Give the page a title.');
  return title.length > LONGEST.title ? tooLong('A title', LONGEST.title) : ok(title);
}

export function readQuestions(lines: string): Result<string[]> {
  const questions = [...new Set(lines.split('\n').map(oneLine).filter(Boolean))];
  if (questions.length > MOST_QUESTIONS)
    return refused('too-many', `A section can have at most ${MOST_QUESTIONS} questions.`);
  if (questions.some(({ length }) => length > LONGEST.question))
    return tooLong('A question', LONGEST.question);
  const vague = questions.find((question) => !keyOfQuestion(question));
  return vague
    ? refused('invalid-value', `“${vague}” doesn’t say what it is about. Reword it, or remove it.`)
    : ok(questions);
}

/** What was left as it `was` stays exactly so, or tidying it would count as an edit. */
export function readWording(typed: TypedSection, was?: Wording): Result<Wording> {
  const read = (part: 'heading' | 'text' | 'keywords', tidy: typeof oneLine) =>
    typed[part] === was?.[part] ? typed[part] : tidy(typed[part]);
  const wording = {
    heading: read('heading', oneLine),
    text: read('text', storable),
    keywords: read('keywords', oneLine),
  };
  if (!wording.heading) return refused('invalid-value', 'Give the section a heading.');
  if (!wording.text) return refused('invalid-value', 'Give the section a text.');
  for (const part of ['heading', 'text', 'keywords'] as const)
    if (wording[part] !== was?.[part] && wording[part].length > LONGEST[part])
      return tooLong(`A section’s ${part}`, LONGEST[part]);
  const questions = readQuestions(typed.questions);
  if (!questions.ok) return questions;
  return ok({
    ...wording,
    questions: questions.value,
    ...(was?.pageNumber && { pageNumber: was.pageNumber }),
  });
}
