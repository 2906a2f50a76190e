import { groupBy, tally } from '@/lib/core/base/counting';
import type { Option } from '@/lib/core/definition/values';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { FILLER } from '@/lib/language/common-words';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import { cached, definedWords, findPhrases } from '@/lib/language/text';
import type { KnownField, Side } from './known-field';
import { optionsAlike, wordsAlike } from './thesaurus';

const stemsOf = cached((phrase) =>
  definedWords(phrase)
    .map(({ stem }) => stem)
    .join(' '),
);

export const mentionsAny = (text: string, words: string) =>
  findPhrases(definedWords(text), words.split(' ')).length > 0;

/** What labels and descriptions say of any field at all. */
const EMPTY = new Set(
  definedWords(
    'add additional allowed available book boolean check find flag include indicating inside located name number offer option provide purchase reservation reserve search serve service true welcome whether',
  ).map(({ stem }) => stem),
);

const cuesIn = cached((text) => {
  const own = definedWords(text).filter((word) => !FILLER.has(word.text) && !EMPTY.has(word.stem));
  return [...own.map((word) => word.text), ...wordsAlike(text)];
});

const NUMERIC: Field['kind'][] = ['number', 'headcount', 'duration', 'money'];
const isTyped = ({ kind }: Field) => ['date', 'time', 'place', ...NUMERIC].includes(kind);
const ROLES = { start: 'origin', end: 'destination', none: '' };
const PLACES_FOR_PEOPLE = [
  'ticket',
  'seat',
  'passenger',
  'rider',
  'party',
  'group',
  'people',
  'person',
  'guest',
];

const familyOf = ({ kind }: Field) => (NUMERIC.includes(kind) ? 'number' : kind);
const labelStemsOf = ({ label, cues = [] }: Field) => [...cuesIn(label), ...cues].map(stemsOf);
const descriptionStemsOf = ({ description = '' }: Field) => cuesIn(description).map(stemsOf);

type Taken = (stems: string) => boolean;

/** Whether any of the fields but one has a phrase. They are counted once, so that asking costs the same among 300 as among 3. */
function takenAmong(fields: Field[], phrasesOf: (field: Field) => string[]): (except: Field) => Taken {
  const phrases = new Map(fields.map((field) => [field, new Set(phrasesOf(field))]));
  const counts = tally([...phrases.values()].flatMap((own) => [...own]));
  return (except) => (stems) => (counts.get(stems) ?? 0) > (phrases.get(except)?.has(stems) ? 1 : 0);
}

const rivalryOf = (fields: Field[]) => ({
  hasRivals: fields.length > 1,
  labels: takenAmong(fields, labelStemsOf),
  descriptions: takenAmong(fields, descriptionStemsOf),
});

const without = (cues: string[], ...taken: Taken[]) =>
  cues.filter((cue) => !taken.some((isTaken) => isTaken(stemsOf(cue))));

/** For each of the fields, the words of its label and description that tell it from those that it could be mistaken for. */
export function cuesAmong(fields: Field[], workflow: Workflow): (field: Field, side?: Side) => string[] {
  const all = rivalryOf(fields);
  const families = new Map(
    [...groupBy(fields.filter(isTyped), familyOf)].map(([family, members]) => [family, rivalryOf(members)]),
  );
  const subject = new Set(
    definedWords(`${workflow.title} ${workflow.description ?? ''}`).map(({ stem }) => stem),
  );
  const inSubject: Taken = (stems) => subject.has(stems);

  return (field, side) => {
    // A typed value brings its own kind. Elsewhere the cue is all the evidence, so any other field is a rival.
    const { hasRivals, labels, descriptions } = families.get(familyOf(field)) ?? all;
    const [inLabels, inDescriptions] = [labels(field), descriptions(field)];
    const labelled = without(
      cuesIn(field.label),
      ...(isTyped(field) ? [inLabels] : field.kind === 'choice' ? [inSubject] : [inLabels, inSubject]),
    );
    // Of "shared ride", where everything is about a ride, "shared" is the cue.
    const telling = field.kind === 'boolean' ? without(labelled, inDescriptions) : [];
    return [
      ...(telling.length > 0 ? telling : labelled),
      ...without(cuesIn(field.description ?? ''), inLabels, inDescriptions, inSubject),
      ...(field.kind === 'headcount' ? without(PLACES_FOR_PEOPLE, inLabels) : []),
      ...(field.kind === 'place' ? wordsAlike(hasRivals ? ROLES[side ?? 'none'] : 'city destination') : []),
    ];
  };
}

/** The labels of all the fields' options, which no derived cue may be. */
export const optionLabelsOf = (fields: Field[]): ReadonlySet<string> =>
  new Set(fields.flatMap(({ options }) => [...options.values()].map(({ label }) => stemsOf(label))));

/** Gives options that have no cues the other ways of saying their labels. */
export function deriveOptions(
  { options, kind }: Field,
  labels: ReadonlySet<string>,
): ReadonlyMap<string, Option> {
  if (kind === 'boolean' || options.size === 0) return options;
  const endings = tally([...options.values()].map(({ label }) => definedWords(label).at(-1)?.text));
  const entries = [...options].map(([key, option]) => {
    const words = definedWords(option.label).map(({ text }) => text);
    // Where most labels end alike, people leave the ending out.
    const isCommonEnding = (endings.get(words.at(-1)) ?? 0) > 2;
    const others = [
      ...optionsAlike(option.label),
      ...(isCommonEnding ? [words.slice(0, -1).join(' ')] : []),
      ...(words.length === 1 ? asTwoWords(words.join()) : [words.join('')]),
    ];
    return [
      key,
      {
        ...option,
        cues: option.cues ?? others.filter((cue) => !labels.has(stemsOf(cue))),
      },
    ] as const;
  });
  return new Map(entries);
}

const SHORTEST_PART = 4;

/** "Guesthouse" is also written "guest house". */
const asTwoWords = cached((word) =>
  [...word]
    .map((_, at) => [word.slice(0, at), word.slice(at)])
    .filter((parts) => parts.every((part) => part.length >= SHORTEST_PART && isEnglish(part)))
    .map((parts) => parts.join(' ')),
);

/** A word that more options have narrows nothing down. */
const MOST_SHARING = 12;

/** For each option, the words of its label that tell it from the field's other options, and those that don't. */
export function deriveShortNames({ options, kind }: Field): Pick<KnownField, 'shortNames' | 'sharedNames'> {
  const labels = [...(kind === 'boolean' ? [] : options)].map(([key, { label }]) => ({
    key,
    keyStem: stemsOf(key),
    own: definedWords(label),
  }));
  const counts = tally(labels.flatMap(({ own }) => [...new Set(own.map(({ stem }) => stem))]));
  const namesOf = (areTelling: boolean) =>
    labels.map(({ key, keyStem, own }) => {
      // "Detached" is in two labels, and is the whole key of one.

      const tells = (stem: string) => stem === keyStem || counts.get(stem) === 1;
      const names = own.filter(
        ({ text, stem }) =>
          own.length > 1 &&
          text.length > 2 &&
          (stem === keyStem || (!FILLER.has(text) && (counts.get(stem) ?? 0) <= MOST_SHARING)) &&
          tells(stem) === areTelling,
      );
      return [key, names.flatMap(({ text }) => [text, ...optionsAlike(text)])] as const;
    });
  return { shortNames: new Map(namesOf(true)), sharedNames: new Map(namesOf(false)) };
}
