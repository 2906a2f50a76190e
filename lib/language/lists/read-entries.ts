import { sameValue } from '@/lib/core/base/json';
import { listOf } from '@/lib/core/base/prose';
import type { Entry } from '@/lib/core/lists/entries';
import { tooMany } from '@/lib/core/lists/spread';
import type { Operation } from '@/lib/core/operations';
import { covering } from '@/lib/language/text';
import { readFurther } from './further';
import type { ListScene } from './known-list';
import { canBeName, isPlainlyName } from './new-names';
import type { Saying } from './read-piece';
import { isNamed, namingValueOf } from './sayings';
import { askWhich, entriesMeant, likeliestOf } from './which-entry';
import { type ListReading, NOTHING, nameIn, quoteAt, reading, together, writeValues } from './writes';

/** What the open question has to do with a list. */
export interface Asking {
  /** `entries` asks for them. With `related`, some would be a fair answer, as items are to a total. */
  wants?: 'entries' | 'related';
  /** The entry that lacks a value, and which. */
  entry?: Entry;
  key?: string;
}

const MOST_STRANGE = 3;
const MOST_LISTED = 8;

/** Changes and removes the entries that a message names, and adds those that are new. */
export function readEntries(list: ListScene, typed: string, all: Saying[], asking: Asking): ListReading {
  const sayings = all.filter(({ piece }) => !piece.isIdle);
  const others: Saying[] = [];
  const changes = sayings.map((saying) => {
    const change = readChange(list, typed, saying, asking, sayings);
    if (!change) others.push(saying);
    return change ?? NOTHING;
  });
  const changed = together(changes);
  const added =
    list.twins.size > 0
      ? readFurther(list, typed, others, asking)
      : readNew(list, typed, others, asking, changed.claimed.length);
  const count = new Set(added.operations.flatMap((each) => ('field' in each && each.field?.match(/\.new\d+/)) || []));
  const removed = changed.operations.filter((each) => list.entries.some(({ address }) => 'field' in each && each.field === address));
  if (list.entries.length - removed.length + count.size <= list.field.list.max) return together([changed, added]);
  const doubt = `${tooMany(list.field).message} That would make ${list.entries.length - removed.length + count.size}, so I haven’t added any.`;
  return together([changed, { ...added, operations: [], doubts: [doubt] }]);
}

/** Undefined for a saying that is not about an entry in the list. */
function readChange(
  list: ListScene,
  typed: string,
  saying: Saying,
  asking: Asking,
  all: Saying[],
): ListReading | undefined {
  const { verb, strange, values } = saying;
  const candidates = isNamed(list, saying) ? entriesMeant(list, saying) : pointedAt(list, saying, asking);
  if (candidates.length === 0) return readAbsent(list, typed, saying);
  // A code says beyond doubt which entry the words are about, and they must not be taken for another's.
  const isLoose = strange.length > 0;
  if (isLoose && list.of !== 'values' && (strange.length > MOST_STRANGE || (values.length === 0 && verb !== 'remove')))
    return undefined;
  if (isNamesake(list, saying, candidates, asking, all)) return undefined;

  const quote = quoteAt(typed, saying);
  const writesTo = (entry: Entry, isUnsure: boolean): Operation[] =>
    verb === 'remove'
      ? [{ type: 'retract', field: entry.address, quote, unsure: isUnsure || saying.isHedged || undefined }]
      : writeValues(list, typed, saying, entry, isUnsure);
  // In "remove Tom, 44" and "Tom is 10, not 9", a value tells which.
  const telling = values.filter(({ isDenied }) => isDenied || verb === 'remove' || !saying.isStatement);
  const fitting = candidates.filter((entry) => telling.some(({ part, value }) => sameValue(entry.values[part.key], value)));
  const [only, other] = fitting.length > 0 ? fitting : candidates;
  if (only && !other) {
    const operations = writesTo(only, isLoose);
    if (operations.length > 0) return reading(saying, operations);
    const isRepeat = values.length > 0 || verb === 'add' || all.length > 1 || asking.wants === 'entries';
    return isRepeat && !isLoose ? reading(saying, [], ...(all.length > 1 ? [] : [`I have that for ${only.name} already.`])) : list.of === 'values' ? reading(saying, []) : undefined;
  }
  const likeliest = likeliestOf(list, candidates.filter((entry) => writesTo(entry, true).length > 0));
  return likeliest && reading(saying, writesTo(likeliest, true), askWhich(list, candidates, likeliest));
}

/** "Add Tom, 44" beside a Tom of 9 is a second Tom. */
function isNamesake(list: ListScene, saying: Saying, candidates: Entry[], { wants }: Asking, all: Saying[]): boolean {
  if (list.of === 'values' || saying.name.length === 0 || saying.verb === 'remove') return false;
  if (/\b(?:another|second)\b/.test(saying.piece.plain)) return true;
  const differs = candidates.every(({ values }) =>
    saying.values.some(({ part, value }) => !part.terms && part.key in values && !sameValue(values[part.key], value)),
  );
  const isCorrecting = all.some(({ piece }) => /\b(?:sorry|actually|meant?|oops|correction|no)\b/.test(piece.plain));
  return differs && (saying.verb === 'add' || (wants === 'entries' && !saying.isStatement && !isCorrecting));
}

/** The entries that a saying with no name may be about. */
function pointedAt({ entries, of, field }: ListScene, saying: Saying, { entry, key }: Asking): Entry[] {
  const { piece, values, verb, strange } = saying;
  if (strange.length > 0 || verb === 'add' || (values.length === 0 && verb !== 'remove')) return [];
  const isAnswer = verb ? /\b(?:it|that|him|her|this)\b/.test(piece.plain) : values.some(({ part }) => part.key === key);
  if (entry && isAnswer) return [entry];
  const noun = field.list.noun.toLowerCase();
  const pronouns = of === 'people' ? 'he|hes|she|shes|him|her(?! \\w)|one of them|' : '';
  const some = of === 'values' ? 'the other' : verb ? 'an?|one|the' : '(?:^| )the';
  const isPointing = new RegExp(`\\b(?:${pronouns}(?:${some}|one of the|one of our) ${noun.replace(/\W/g, '.')}(?:s(?<=one of .*))?)\\b`).test(piece.plain);
  return isPointing ? entries : [];
}

/** The removal of one who isn't there is neither done nor passed over. */
function readAbsent(list: ListScene, typed: string, saying: Saying): ListReading | undefined {
  const { entries, field, of } = list;
  if (entries.length === 0 || saying.strange.length > 0 || list.twins.size > 0 && saying.verb !== 'remove') return undefined;
  const naming = namingValueOf(list, saying);
  const isName = of === 'values' ? naming && !sameValue(naming.value, list.scene.state.answers[list.twins.get(list.naming.key)?.address ?? '']?.value) : canBeName(list, typed, saying) && isPlainlyName(list, typed, saying);
  const isBeyond = saying.position !== undefined && of !== 'values' && (saying.verb === 'remove' || saying.values.length > 0) && !saying.name.length;
  if (!isBeyond && !(isName && saying.verb === 'remove')) return undefined;
  const name = isBeyond ? `that ${field.list.noun}` : naming ? String(naming.value) : nameIn(list, typed, saying);
  const listed = entries.length > MOST_LISTED ? '' : ` I have ${listOf(entries.map((entry) => entry.name))}.`;
  return reading(saying, [], `I can’t find ${name} in “${field.label}”, so I’ve left the list as it is.${listed}`);
}

/** `changed` counts the entries that the same message names and the list has already. */
function readNew(list: ListScene, typed: string, sayings: Saying[], { wants }: Asking, changed: number): ListReading {
  const named = sayings.filter(
    (saying) =>
      saying.verb !== 'remove' &&
      saying.strange.length === 0 &&
      (list.of === 'values' ? namingValueOf(list, saying) : canBeName(list, typed, saying)),
  );
  const hasValues = ({ values }: Saying) => values.some(({ part, isDenied }) => part !== list.naming && !isDenied);
  // A bare number could be anything. An amount with its currency is one.
  const isShaped = (saying: Saying) =>
    hasValues(saying) && (list.of === 'people' || saying.piece.mentions.length === 0 || saying.values.some(({ start, end }) => /\D/.test(typed.slice(start, end))));
  const shaped = named.filter((saying) => isShaped(saying) && saying.values.some(({ part }) => !part.terms));
  const isPlainList = shaped.length + changed > 1 && shaped.some((saying) => isPlainlyName(list, typed, saying));
  const isAmongShaped = (saying: Saying) =>
    shaped.includes(saying) ||
    (saying.piece.words.length <= saying.name.length + 2 && shaped.some(({ piece }) => piece.sentence === saying.piece.sentence || typed.includes('\n')) && !/^(?:i|im|we|were)\b/.test(saying.piece.plain) && (list.of === 'things' || isPlainlyName(list, typed, saying)));

  const certaintyOf = (saying: Saying): 'sure' | 'unsure' | undefined => {
    const isPlain = isPlainlyName(list, typed, saying);
    if (saying.namesList || (isPlainList && isAmongShaped(saying))) return 'sure';
    if (wants === 'entries') return hasValues(saying) || !saying.isStatement || /\bcoming\b/.test(saying.piece.plain) ? 'sure' : undefined;
    if (wants === 'related' && (hasValues(saying) || (list.of === 'people' && isPlain && !saying.isStatement))) return 'sure';
    if (saying.verb === 'add' && isShaped(saying) && (isPlain || list.entries.length > 0)) return 'sure';
    if (list.entries.length === 0 || !isPlain) return undefined;
    if (saying.verb === 'add') return list.of === 'people' ? 'sure' : 'unsure';
    if (!isShaped(saying)) return undefined;
    return saying.isStatement && list.of === 'people' ? 'unsure' : /\b(?:also|too)\b/.test(saying.piece.plain) || /^\W*(?:oh )?(?:and|plus)\b/i.test(typed) ? 'sure' : 'unsure';
  };
  const added = named.flatMap((saying, index) => {
    const certainty = certaintyOf(saying);
    return certainty ? reading(saying, writeNew(list, typed, saying, index, certainty === 'unsure')) : [];
  });
  if (added.length === 0) return NOTHING;
  return together([...added, ...readBetween(list, typed, sayings.filter((each) => !named.includes(each)), added)]);
}

export function writeNew(list: ListScene, typed: string, saying: Saying, index: number, isUnsure: boolean): Operation[] {
  const name = { ...covering(saying), part: list.naming, value: nameIn(list, typed, saying) };
  const values = list.of === 'values' ? saying.values : [name, ...saying.values];
  return writeValues(list, typed, { ...saying, values }, { address: `${list.field.address}.new${index + 1}` }, isUnsure);
}

/** What stands among new entries and is none: a heading, or someone with no name, such as "me (44)". */
function readBetween(list: ListScene, typed: string, sayings: Saying[], added: ListReading[]): ListReading[] {
  const all = covering(...added.flatMap(({ claimed }) => claimed));
  return sayings.flatMap((saying) => {
    const { piece, values, namesList } = saying;
    if (saying.strange.length > 0 || saying.name.length > 0) return [];
    const gap = typed.slice(Math.min(saying.end, all.end), Math.max(saying.start, all.start));
    const isBeside = /^[\s,()&]*(?:and )?$/.test(gap);
    if (list.of === 'people' && isBeside && /\b(?:me|myself|my \w+)(?: \d+)?$/.test(piece.plain) && !/\bus\b/.test(piece.plain))
      return reading(saying, [], `I need a name to add “${quoteAt(typed, saying)}”.`);
    return namesList && values.length === 0 ? reading(saying, []) : [];
  });
}
