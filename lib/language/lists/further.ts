import { sameValue } from '@/lib/core/base/json';
import { answerOf } from '@/lib/core/definition/workflow';
import type { Operation } from '@/lib/core/operations';
import { isCorrecting } from '@/lib/language/message';
import { findPhrases } from '@/lib/language/text';
import { type ListScene, twinValueOf } from './known-list';
import { type Asking, writeNew } from './read-entries';
import type { Saying } from './read-piece';
import { namingValueOf } from './sayings';
import { type ListReading, NOTHING, quoteAt, reading, together } from './writes';

/** These make an entry one more, and not a correction of the first. */
const FURTHER =
  /\b(?:second|third|2nd|3rd|another|others?|further|extra|additional|separate(?:ly)?|the rest|remaining|as well)\b/;
/** One journey in legs, or a choice that is still open. */
const NOT_BOTH = /\b(?:or|either|then|connect\w*|via|leg|layover|stopover|onward|back|rebooked|moved|switched)\b/i;
const MOST_STRANGE = 2;

/**
 * For a list that holds all but the first of something, whose values single fields have. A message
 * that tells of only the first is left to the readers of those.
 */
export function readFurther(list: ListScene, typed: string, sayings: Saying[], { wants }: Asking): ListReading {
  const { naming, twins, field } = list;
  const stored = twinValueOf(list, naming.key);
  const named = sayings.filter(
    (saying) =>
      namingValueOf(list, saying) &&
      saying.verb !== 'remove' &&
      saying.strange.length <= MOST_STRANGE &&
      findPhrases(saying.piece.words, twins.get(naming.key)?.ignore).length === 0,
  );
  const isStored = (saying: Saying) => sameValue(namingValueOf(list, saying)?.value, stored);
  const leadOf = (saying: Saying) => {
    const previous = sayings[sayings.indexOf(saying) - 1];
    return previous && !named.includes(previous) && previous.strange.length === 0 && previous.values.every(({ part }) => !twins.has(part.key)) ? previous : undefined;
  };
  const wordsOf = (saying: Saying) => `${leadOf(saying)?.piece.plain ?? ''} ${typed.slice(saying.start, saying.end).toLowerCase()}`;
  const isMarked = (saying: Saying) =>
    !isStored(saying) &&
    (FURTHER.test(wordsOf(saying)) || (stored !== undefined && (saying.verb === 'add' || /\balso\b/.test(wordsOf(saying)))));
  const countOf = ({ values }: Saying) => values.find(({ part }) => part.kind === 'headcount')?.value;
  const isReplacing = /\b(?:instead|rebooked|moved|switched|changed|put us)\b/i.test(typed);

  const areSeveral =
    new Set(named.map((saying) => namingValueOf(list, saying)?.value)).size > 1 &&
    (named.some(isMarked) ||
      named.every((saying) => countOf(saying) !== undefined) ||
      (!NOT_BOTH.test(typed) && (named.some((saying) => countOf(saying) !== undefined && isSome(list, saying)) || sayings.some(({ namesList }) => namesList))));
  const first = named.find(isStored) ?? (areSeveral && wants !== 'entries' ? named.slice(0, 1).find((saying) => !isMarked(saying)) : undefined);
  const further = named.filter((saying) => saying !== first && !isStored(saying));
  const isSure = areSeveral || (further.some(isMarked) && !isReplacing) || (wants === 'entries' && !isCorrecting(typed.replace(/^\W*no\b/i, '')));
  const isLikely = stored !== undefined && !isReplacing && further.some((saying) => isSome(list, saying));
  if (further.length === 0 || !(isSure || isLikely)) return NOTHING;

  const leads = named.flatMap((saying) => leadOf(saying) ?? []).filter(({ piece }) => findPhrases(piece.words, [field.list.noun]).length > 0);
  return together([
    ...(first ? [reading(first, writeFirst(list, typed, first))] : []),
    ...further.map((saying, index) => reading(saying, writeNew(list, typed, saying, index, !isSure))),
    ...leads.map((saying) => reading(saying, [])),
  ]);
}

/** It counts fewer people than there are in all. */
function isSome({ scene: { workflow, answers } }: ListScene, { values }: Saying): boolean {
  const count = values.find(({ part }) => part.kind === 'headcount')?.value;
  const party = [...workflow.fields.values()].find(({ kind, isReadOnly }) => kind === 'headcount' && !isReadOnly);
  return Number(count) < Number(answerOf(answers, party?.address ?? ''));
}

function writeFirst({ twins }: ListScene, typed: string, saying: Saying): Operation[] {
  const quote = quoteAt(typed, saying);
  return saying.values.flatMap(({ part, value, unsure, isDenied }) => {
    const field = twins.get(part.key)?.address;
    return field && !isDenied ? { type: 'answer', field, value, quote, unsure: unsure || saying.isHedged } : [];
  });
}
