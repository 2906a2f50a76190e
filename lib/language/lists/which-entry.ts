import { sameValue } from '@/lib/core/base/json';
import { listOf } from '@/lib/core/base/prose';
import { showEntry } from '@/lib/core/forms/display';
import { placeInList } from '@/lib/core/lists/addresses';
import type { Entry } from '@/lib/core/lists/entries';
import type { Operation } from '@/lib/core/operations';
import type { Answering } from '@/lib/core/turns/events';
import { fold, type Word, wordsOf } from '@/lib/language/text';
import type { ListScene } from './known-list';
import { ORDINALS, type Saying } from './read-piece';
import { namingValueOf } from './sayings';

const MOST_SHOWN = 6;

/** A person's name is matched to the letter, and a thing's in any of its forms. */
const keysOf = ({ of }: ListScene, words: readonly Word[]) =>
  words.map(({ text, stem }) => (of === 'people' ? text : stem));
const keysOfEntry = (list: ListScene, { name }: Entry) =>
  keysOf(list, wordsOf(fold(name).replaceAll("'s", '')));

/** Those that some words could be the name of. "Tom" is both Tom and Tom Baker, but "TV" is not the TV stand too. */
export function entriesCalled(list: ListScene, words: readonly Word[]): Entry[] {
  const keys = keysOf(list, words);
  const called = list.entries.filter(
    (entry) => keys.length > 0 && keys.every((key) => keysOfEntry(list, entry).includes(key)),
  );
  const exact = called.filter((entry) => keysOfEntry(list, entry).length === keys.length);
  return list.of === 'things' && exact.length > 0 ? exact : called;
}

export function entriesMeant(list: ListScene, saying: Saying): Entry[] {
  const { entries, naming, twins } = list;
  const { position, name, strange } = saying;
  const values = saying.values.filter(({ part }) => part === naming);
  const called = entries.filter((entry) =>
    values.some(({ value }) => sameValue(value, entry.values[naming.key])),
  );
  if (called.length > 0) return called;
  if (position !== undefined) {
    // A first entry that is outside the list counts too.
    const index = position < 0 ? position : position - 1 - Number(twins.size > 0);
    return index < 0 && position > 0 ? [] : [entries.at(index) ?? []].flat();
  }
  if (namingValueOf(list, saying)) return [];
  const whole = entriesCalled(list, name);
  if (whole.length > 0 || strange.length === 0) return whole;
  return [...new Set([...name, ...strange].flatMap((word) => entriesCalled(list, [word])))];
}

const namesakesOf = (list: ListScene, entry: Entry) =>
  list.entries.filter((other) =>
    keysOfEntry(list, other).some((key) => keysOfEntry(list, entry).includes(key)),
  );

/**
 * The question is a proposal for one of them, which is all that the next message is read against.
 * So that one has namesakes only if it is they who are in question.
 */
export function likeliestOf(list: ListScene, candidates: Entry[]): Entry | undefined {
  const isAll = candidates.length === list.entries.length;
  return (isAll && candidates.find((entry) => namesakesOf(list, entry).length === 1)) || candidates[0];
}

export function askWhich(list: ListScene, candidates: Entry[], likeliest: Entry): string {
  const show = (entry: Entry) => showEntry(list.field, entry.values, list.scene.today, entry.name);
  const choice = candidates.length > MOST_SHOWN ? '' : `: ${listOf(candidates.map(show), 'or')}`;
  return `Which ${list.field.list.noun} do you mean${choice}? Tell me which, or say yes for ${show(likeliest)}.`;
}

/** "The second one", "the older one", "Tom Baker": what was proposed for one entry is done to the one that is meant. */
export function readChoice(
  list: ListScene,
  sayings: Saying[],
  quote: string,
  answering?: Answering,
): Operation[] {
  const proposed = (answering?.confirm ?? []).flatMap((operation) => {
    const place = 'field' in operation && operation.field ? placeInList(operation.field) : undefined;
    const isOwn =
      place?.list === list.field.address && (operation.type === 'answer' || operation.type === 'retract');
    return isOwn ? { operation, place } : [];
  });
  const first = list.entries.find(
    ({ id }) => proposed.length > 0 && proposed.every(({ place }) => place.id === id),
  );
  if (!first || answering?.isReadBack || sayings.some(({ piece }) => piece.isIdle)) return [];
  const namesakes = namesakesOf(list, first);
  const chosen = choose(list, namesakes.length > 1 ? namesakes : list.entries, first, sayings, fold(quote));
  const operations = chosen.flatMap(({ address }) =>
    proposed.map(({ operation, place }) => ({
      ...operation,
      field: place.key ? `${address}.${place.key}` : address,
      quote,
    })),
  );
  return chosen.length === 0 || chosen.includes(first)
    ? operations
    : [{ type: 'dismiss', quote }, ...operations];
}

const CHOOSING =
  /^\W*(?:(?:no|yes|oh|sorry|i mean|i meant|it'?s|the|number|of them|one|please|thanks)\b\W*)*(?<word>[a-z]+|\d+(?:st|nd|rd|th)?)(?:\W+(?:one|of them|please|thanks|(?<name>\p{L}+)))*\W*$/u;

function choose(
  list: ListScene,
  candidates: Entry[],
  first: Entry,
  sayings: Saying[],
  text: string,
): Entry[] {
  const { word = '', name } = CHOOSING.exec(text)?.groups ?? {};
  const isAboutThem = !name || name === list.field.list.noun || entriesCalled(list, wordsOf(name)).length > 0;
  const size = list.parts.find(({ kind }) => kind === 'number')?.key ?? '';
  const sized = candidates.every(({ values }) => typeof values[size] === 'number')
    ? candidates.toSorted((a, b) => Number(a.values[size]) - Number(b.values[size]))
    : [];
  const others = candidates.filter((entry) => entry !== first);
  const byWord: [RegExp, (Entry | undefined)[]][] = [
    [/^both$/, candidates.length === 2 ? candidates : []],
    [/^other$/, others.length === 1 ? others : []],
    [/^(?:last|latter)$/, candidates.slice(-1)],
    [/^former$/, candidates.slice(0, 1)],
    [/^(?:older|oldest|elder|eldest|adult|big|senior)$/, sized.slice(-1)],
    [/^(?:younger|youngest|little|child|kid|junior)$/, sized.slice(0, 1)],
    [/^\d+(?:st|nd|rd|th)$/, [candidates[Number.parseInt(word, 10) - 1]]],
    [/./, [candidates[ORDINALS.indexOf(word)]]],
  ];
  const picked = isAboutThem
    ? (byWord.find(([pattern]) => pattern.test(word))?.[1] ?? []).flatMap((each) => each ?? [])
    : [];
  if (picked.length > 0) return picked;

  // What says something new of an entry is no choice: "Anna is 42".
  const [saying, other] = sayings.filter(({ name, values }) => name.length + values.length > 0);
  if (!saying || other || saying.verb || saying.strange.length > 0) return [];
  const fitting = (saying.name.length > 0 ? entriesCalled(list, saying.name) : candidates).filter((entry) =>
    saying.values.every(({ part, value }) => sameValue(entry.values[part.key], value)),
  );
  return fitting.length === 1 ? fitting : [];
}
