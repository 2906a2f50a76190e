import { isCommon } from '@/lib/language/spelling/dictionary';
import { covering, isCapitalised, overlaps } from '@/lib/language/text';
import type { Asking } from './asking';
import type { ListScene } from './known-list';
import { canBeName, isPlainlyName } from './new-names';
import type { Saying } from './read-piece';
import { namingValueOf } from './sayings';
import { type ListReading, NOTHING, quoteAt, reading, together, writeNew } from './writes';

/** Adds the entries that are new. `known` counts those that the same message names, and that the list has already. */
export function readAdditions(
  list: ListScene,
  typed: string,
  sayings: Saying[],
  asking: Asking,
  known: number,
): ListReading {
  const named = sayings.filter((saying, index) =>
    canBeEntry(list, typed, saying, sayings[index - 1], asking),
  );
  const shaped = named.filter((saying) => isShaped(list, typed, saying) && !isTaken(saying, asking));
  const plain = shaped.filter((saying) => isPlainlyName(list, typed, saying));
  // Several names, each with a value, are a list whatever was asked.
  const isPlainList =
    shaped.length + known > 1 && plain.length > 0 && (plain.length + known) * 2 >= shaped.length;
  const isAllList = named.length + 1 >= sayings.length;
  const isInPlainList = (saying: Saying) =>
    isPlainList &&
    (shaped.includes(saying) ||
      (isBareName(saying) &&
        isPlainlyName(list, typed, saying) &&
        shaped.some(
          ({ piece }) => piece.sentence === saying.piece.sentence || (isAllList && typed.includes('\n')),
        )));

  const added = named.flatMap((saying, index) => {
    const certainty = isInPlainList(saying) ? 'sure' : certaintyOf(list, typed, saying, asking, named.length);
    return certainty
      ? { saying, ...reading(saying, writeNew(list, typed, saying, index, certainty === 'unsure')) }
      : [];
  });
  if (added.length === 0) return NOTHING;
  const entries = added.map(({ saying }) => saying);
  const rest = sayings.filter((saying) => !entries.includes(saying) && !isTaken(saying, asking));
  return together([...added, ...rest.map((saying) => readBeside(list, typed, saying, entries))]);
}

const hasValues = ({ naming }: ListScene, { values }: Saying) =>
  values.some(({ part, isDenied }) => part !== naming && !isDenied);

const isBareName = ({ piece, name, isStatement }: Saying) =>
  !isStatement && piece.words.length <= name.length + 2 && !/^(?:i|im|we|were)\b/.test(piece.plain);

/** "BA 65" is a flight before it is a pensioner. */
const isTaken = (saying: Saying, { taken }: Asking) => taken.some((span) => overlaps(span, saying));

const MOST_DESCRIBING = 2;

function canBeEntry(
  list: ListScene,
  typed: string,
  saying: Saying,
  previous: Saying | undefined,
  { wants }: Asking,
): boolean {
  if (saying.verb === 'remove') return false;
  if (list.of === 'values') return saying.strange.length === 0 && namingValueOf(list, saying) !== undefined;
  // "The sofa is ruined, £800".
  const isDescribed = list.of === 'things' && wants && saying.isStatement && hasValues(list, saying);
  // In "I'm allergic to nuts and latex", the last word goes with what was not understood.
  const trails =
    previous?.piece.sentence === saying.piece.sentence &&
    previous.strange.length > 0 &&
    !hasValues(list, saying) &&
    !saying.namesList;
  return (
    saying.strange.length <= (isDescribed ? MOST_DESCRIBING : 0) && !trails && canBeName(list, typed, saying)
  );
}

/** Beside a thing, a bare number could be anything, but an amount with its currency is its price. */
const isShaped = ({ of, naming }: ListScene, typed: string, { values }: Saying) =>
  values.some(
    ({ part, isDenied, start, end }) =>
      part !== naming && !isDenied && !part.terms && (of === 'people' || /\D/.test(typed.slice(start, end))),
  );

/** Undefined where the words are more likely about something else. `count` is of all that could be entries. */
function certaintyOf(
  list: ListScene,
  typed: string,
  saying: Saying,
  asking: Asking,
  count: number,
): 'sure' | 'unsure' | undefined {
  const { verb, piece, isStatement } = saying;
  const [isPlain, isValued, isPerson] = [
    isPlainlyName(list, typed, saying),
    hasValues(list, saying),
    list.of === 'people',
  ];
  // "The guests are British".
  if (saying.namesList)
    return verb || isValued || count > 1 || !/\bare\b/.test(piece.plain) ? 'sure' : 'unsure';
  if (isTaken(saying, asking)) return undefined;
  if (asking.wants === 'entries') return isValued || !isStatement || verb || isPlain ? 'sure' : undefined;
  if (saying.strange.length > 0) return undefined;
  // Asked for a total, "Burst pipe, maybe £5000" gives one.
  const isLoose = saying.isHedged || typed.slice(saying.start, saying.values[0]?.start).includes(',');
  if (asking.wants === 'related' && !isPerson && count === 1 && isLoose && list.entries.length === 0)
    return undefined;
  if (
    asking.wants === 'related' &&
    (isValued || (isPerson && isPlain && !isStatement && /^\p{Lu}/u.test(typed.slice(saying.name[0]?.start))))
  )
    return 'sure';
  if (
    verb === 'add' &&
    isValued &&
    (isPlain || list.entries.length > 0) &&
    (isPerson || isShaped(list, typed, saying))
  )
    return 'sure';
  if (!isPlain) return undefined;
  const isCapital = /^\p{Lu}/u.test(typed.slice(saying.name[0]?.start));
  if (list.entries.length === 0)
    return isPerson && isCapital && /\badd\b/.test(piece.plain) ? 'unsure' : undefined;
  if (verb === 'add') return isPerson && isCapital ? 'sure' : 'unsure';
  if (!isShaped(list, typed, saying) && !(isPerson && isValued)) return undefined;
  const isOneMore = /\b(?:also|too)\b/.test(piece.plain) || /^\W*(?:oh,? )?(?:and|plus)\b/i.test(typed);
  return isOneMore && !(isPerson && isStatement) ? 'sure' : 'unsure';
}

/** What stands among new entries and is none: a heading, a total, someone with no name, or words that were not understood. */
function readBeside(list: ListScene, typed: string, saying: Saying, entries: Saying[]): ListReading {
  const { piece, values, namesList, name, strange } = saying;
  const all = covering(...entries);
  const isBeside = /^[\s,;.()&]*(?:and )?$/.test(
    overlaps(all, saying)
      ? ''
      : typed.slice(Math.min(saying.end, all.end), Math.max(saying.start, all.start)),
  );
  const quote = quoteAt(typed, saying);
  if (name.length + strange.length === 0) {
    const isSomeone = list.of === 'people' && /^(?:me|myself|my \w+)(?: \d+)?$/.test(piece.plain);
    if (isBeside && isSomeone) return reading(saying, [], `I need a name to add “${quote}”.`);
    return namesList && values.length === 0 ? reading(saying, []) : NOTHING;
  }
  if (!isBeside || !isShaped(list, typed, saying)) return NOTHING;
  if (/\b(?:total|in all)\b/.test(piece.plain)) return list.of === 'things' ? reading(saying, []) : NOTHING;
  const isMissed =
    list.of === 'things' ||
    ([...name, ...strange].some((word) => isCapitalised(typed.slice(word.start)) && !isCommon(word.text)) &&
      !typed.slice(saying.start, saying.end).match(/\b(?:we|us)\b/i));
  return isMissed
    ? reading(saying, [], `I couldn’t add “${quote}” to “${list.field.label}”. Please send it by itself.`)
    : NOTHING;
}
