import { sameValue } from '@/lib/core/base/json';
import { answerOf } from '@/lib/core/definition/workflow';
import type { Operation } from '@/lib/core/operations';
import { isCorrecting } from '@/lib/language/message';
import { isPersonWord } from '@/lib/language/people';
import { findPhrases, fold, plainOf, wordsOf } from '@/lib/language/text';
import type { Asking } from './asking';
import { type ListScene, twinValueOf } from './known-list';
import type { Saying } from './read-piece';
import { namingValueOf } from './sayings';
import { entriesMeant } from './which-entry';
import { type ListReading, NOTHING, quoteAt, reading, together, writeNew } from './writes';

/** These make an entry one more, and not a correction of the first. */
const FURTHER =
  /\b(?:second|third|2nd|3rd|others|the other|the rest|further|extra|additional|separate(?:ly)?|remaining)\b/;
/** These do too, unless it is the whole party that is on another flight. */
const ANOTHER = /\b(?:another(?! thing| question)|one more(?! thing| question)|different|also|as well|add)\b/;
const WHOLE_PARTY = /\b(?:we|were|weve|i|im|ive|our|(?<!of )us|me)\b(?! (?:add|also|have|need))/;
/** One journey in legs, or a choice that is still open. */
const NOT_BOTH = /\b(?:or|either|then|connect\w*|via|leg|layover|stopover|onward|back)\b/i;
const LEG = /\b(?:leg|connect\w*|onward)\b/;
const REPLACING = /\b(?:instead|rebooked|moved|switched|changed|cancell?ed|missed)\b/i;
const MOST_STRANGE = 2;

/**
 * For a list that holds all but the first of something, whose values single fields have. A message
 * that tells of only the first is left to the readers of those. `all` includes the sayings about known entries.
 */
export function readFurther(
  list: ListScene,
  typed: string,
  sayings: Saying[],
  { wants }: Asking,
  all: Saying[],
): ListReading {
  const { naming, twins } = list;
  const stored = twinValueOf(list, naming.key);
  const codeOf = (saying: Saying) => namingValueOf(list, saying)?.value;
  const named = sayings.filter(
    (saying) =>
      codeOf(saying) !== undefined &&
      saying.verb !== 'remove' &&
      saying.strange.length <= MOST_STRANGE &&
      findPhrases(wordsWith(list, typed, saying, sayings), twins.get(naming.key)?.ignore).length === 0,
  );
  const isStored = (saying: Saying) => sameValue(codeOf(saying), stored);
  const isMarked = (saying: Saying) => {
    const words = wordsWith(list, typed, saying, sayings);
    const isPart = countOf(saying) !== undefined || words.some(({ text }) => isPersonWord(text));
    const isAnother = ANOTHER.test(plainOf(words)) && (isPart || !WHOLE_PARTY.test(plainOf(words)));
    if (isStored(saying) || LEG.test(plainOf(words))) return false;
    return FURTHER.test(plainOf(words)) || (stored !== undefined && isAnother);
  };
  const areSeveral =
    new Set(named.map(codeOf)).size > 1 &&
    (named.some(isMarked) ||
      named.every((saying) => countOf(saying) !== undefined) ||
      (!NOT_BOTH.test(typed) && sayings.some((saying) => saying.namesList || isSome(list, saying))));
  const mayLead = areSeveral && wants !== 'entries';
  const first = named.find(isStored) ?? named.slice(0, 1).find((saying) => mayLead && !isMarked(saying));
  const further = named.filter((saying) => saying !== first && !isStored(saying));

  // Those who were on an entry that is called off are on the new one, whoever "they" are.
  const isInPlace = all.some((saying) => saying.verb === 'remove' && entriesMeant(list, saying).length > 0);
  const isAnswer = wants === 'entries' && !isCorrecting(typed);
  const isSure = areSeveral || isAnswer || isInPlace || (further.some(isMarked) && !REPLACING.test(typed));
  const isLikely =
    stored !== undefined && !REPLACING.test(typed) && further.some((saying) => isSome(list, saying));
  if (further.length === 0 || !(isSure || isLikely)) return first ? readShare(list, typed, first) : NOTHING;

  const leads = named.flatMap((saying) => leadOf(list, saying, sayings) ?? []);
  // A count that found no entry is still of some, and not the party's new size.
  const shares = sayings.filter((saying) => !named.includes(saying) && isSome(list, saying));
  return together([
    first ? reading(first, writeFirst(list, typed, first)) : NOTHING,
    ...further.map((saying, index) => reading(saying, writeNew(list, typed, saying, index, !isSure))),
    ...[...leads, ...shares].map((saying) => reading(saying, [])),
  ]);
}

/** "There's a second flight", before ", BA65". */
function leadOf(list: ListScene, saying: Saying, sayings: Saying[]): Saying | undefined {
  const previous = sayings[sayings.indexOf(saying) - 1];
  const isLead = previous && !namingValueOf(list, previous) && previous.values.length === 0;
  return isLead && findPhrases(previous.piece.words, [list.field.list.noun, 'another']).length > 0
    ? previous
    : undefined;
}

const wordsWith = (list: ListScene, typed: string, saying: Saying, sayings: Saying[]) =>
  wordsOf(fold(typed.slice((leadOf(list, saying, sayings) ?? saying).start, saying.end)));

const countOf = ({ values }: Saying) => values.find(({ part }) => part.kind === 'headcount')?.value;

/** It counts fewer people than there are in all. */
function isSome({ scene: { workflow, answers } }: ListScene, saying: Saying): boolean {
  const party = [...workflow.fields.values()].find(
    ({ kind, isReadOnly }) => kind === 'headcount' && !isReadOnly,
  );
  return Number(countOf(saying)) < Number(answerOf(answers, party?.address ?? ''));
}

/** Beside further entries, those who are counted on the first are not the whole party. */
function readShare(list: ListScene, typed: string, first: Saying): ListReading {
  if (list.entries.length === 0 || countOf(first) === undefined) return NOTHING;
  const { noun } = list.field.list;
  const doubt = `The first ${noun} has everyone who isn’t on another, so to change that number, tell me how many are on the others.`;
  return reading(first, writeFirst(list, typed, first), doubt);
}

function writeFirst({ twins }: ListScene, typed: string, saying: Saying): Operation[] {
  const quote = quoteAt(typed, saying);
  return saying.values.flatMap(({ part, value, unsure, isDenied }) => {
    const field = twins.get(part.key)?.address;
    return field && !isDenied
      ? { type: 'answer', field, value, quote, unsure: unsure || saying.isHedged }
      : [];
  });
}
