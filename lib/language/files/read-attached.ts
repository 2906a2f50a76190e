import { keyInWords } from '@/lib/core/base/prose';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { AttachedFile } from '@/lib/core/files/events';
import { filesIn } from '@/lib/core/files/files';
import { isNamed } from '@/lib/core/forms/named';
import type { State } from '@/lib/core/state';
import { putsOff } from '@/lib/language/acts/decisions';
import { optionHits } from '@/lib/language/assign/option-hits';
import { type Clause, informs } from '@/lib/language/clauses';
import { NEGATIONS, THIRD_PERSON } from '@/lib/language/common-words';
import type { Finding } from '@/lib/language/finding';
import { cuesOf, type Message, quoteOf } from '@/lib/language/message';
import { isPersonWord } from '@/lib/language/people';
import { findPhrases } from '@/lib/language/text';

const FILE_WORDS = 'file pdf document photo picture pic image scan screenshot copy attachment'.split(' ');
const PRESENTING = /^(?:here|heres)\b|\b(?:attach(?:ed|ing)?|enclosed|uploaded)\b/;
const ASKING_TO_READ =
  /\b(?:read|check|look at|see|open|use|(?:get|take|pull)\b.*\bfrom) (?:this|these|it|them)$/;
const WANTING = /\b(?:need|want|like|book|arrange|please(?! (?:find|see)))\b/;

/** What a workflow's people may call a file. */
export const wordsForFiles = ({ documents = {}, fields }: Workflow) => [
  ...FILE_WORDS,
  ...Object.keys(documents).map(keyInWords),
  ...[...fields.values()].flatMap((field) => (field.takes ? [field.key, ...cuesOf(field)] : [])),
];

/**
 * The clauses that only hand files over: "here's my ticket" is nobody's name, and ticks nothing off. One
 * that names the field which the files have been proposed for says that they are for it.
 */
export function readAttached(
  message: Message,
  state: State,
  files: readonly AttachedFile[],
): { spent: Clause[]; found: Finding[] } {
  const nouns = wordsForFiles(message.workflow);
  const presenting = message.clauses.filter(
    (clause) =>
      informs(clause) &&
      !putsOff(clause) &&
      !WANTING.test(clause.plain) &&
      !clause.words.some(({ text }) => NEGATIONS.has(text)) &&
      (PRESENTING.test(clause.plain) || findPhrases(clause.words, nouns).length > 0),
  );
  const found = state.proposed.flatMap(({ operation }): Finding | [] => {
    const field = operation.type === 'answer' && message.workflow.fields.get(operation.field);
    const proposed = field ? filesIn(operation.value) : [];
    const isOfThese = proposed.length > 0 && proposed.every(({ id }) => files.some((file) => file.id === id));
    // In "my passport is being renewed, here's my ticket", something else is handed over.
    const clause =
      presenting.findLast(({ plain }) => PRESENTING.test(plain)) ??
      (message.clauses.length === 1 ? presenting[0] : undefined);
    return field && isOfThese && clause && isNamed(clause.plain, field)
      ? { clause, operation: { ...operation, quote: quoteOf(message, clause) } }
      : [];
  });
  const saysMore = (clause: Clause) =>
    clause.mentions.some(({ kind }) => kind !== 'number' && kind !== 'proper') ||
    optionHits(message, clause).length > 0;
  // After "this is my sister's ticket", "she" is the sister.
  const isOfAnother = presenting.some(({ words }) => words.some(({ text }) => isPersonWord(text)));
  const asides = message.clauses.filter(
    ({ plain, words }) =>
      ASKING_TO_READ.test(plain) || (isOfAnother && THIRD_PERSON.has(words[0]?.text ?? '')),
  );
  return { spent: [...presenting.filter((clause) => !saysMore(clause)), ...asides], found };
}
