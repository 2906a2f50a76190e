import { type Clause, contentWords } from '@/lib/language/clauses';
import { CHATTER, NEUTRAL } from '@/lib/language/common-words';
import type { Message } from '@/lib/language/message';

const POSITIONS = ['first|1st|former|top', 'second|2nd', 'third|3rd', 'fourth|4th', 'fifth|5th'].map(
  (words) => words.split('|'),
);
const POINTING =
  /\bthe (\w+)(?: (?:one|option|place|choice|suggestion)\b| (?:sounds|looks|will|would|is)\b| of (?:those|them|the))/;
const NO_PICK = /\b(?:make (?:it|that)|not|dont|for one|have one|got one)\b/;

/** The index that a word such as "second" or "last" names in a list, or -1. */
export function positionIn(length: number, word: string): number {
  return word === 'last' || word === 'latter'
    ? length - 1
    : POSITIONS.findIndex((words) => words.includes(word));
}

/** "The first one", "the latter". */
export function positionPointedAt(length: number, clause: Clause): number {
  if (NO_PICK.test(clause.plain)) return -1;
  const pointed = positionIn(length, POINTING.exec(clause.plain)?.[1] ?? '');
  const [only = '', other] = saidIn(length, clause);
  return pointed >= 0 || other || clause.mentions.length > 0 ? pointed : positionIn(length, only);
}

const saidIn = (length: number, clause: Clause) =>
  contentWords(clause)
    .map(({ text }) => text)
    .filter((word) => !(NEUTRAL.has(word) || CHATTER.has(word)) || positionIn(length, word) >= 0);

/** The one of the options put forward that a clause picks by its place, by its number, or as "that one". */
export function pickedByPosition({ answering, mentions }: Message, clause: Clause): string | undefined {
  const offered = answering?.options ?? [];
  if (offered.length === 0) return undefined;
  const pointed = offered[positionPointedAt(offered.length, clause)];
  if (
    pointed ||
    NO_PICK.test(clause.plain) ||
    saidIn(offered.length, clause).length + clause.mentions.length > 1
  )
    return pointed;
  const [mention] = clause.mentions;
  // Among other figures, a number is one of those.
  const isAlone =
    mention?.kind === 'number' && mentions.every((each) => each === mention || each.kind !== 'number');
  const isThatOne = offered.length === 1 && /\b(?:that|this) one\b|\b(?:take|book) it\b/.test(clause.plain);
  return isThatOne ? offered[0] : isAlone ? offered[mention.value - 1] : undefined;
}
