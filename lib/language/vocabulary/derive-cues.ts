import type { Option } from '@/lib/core/definition/values';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { FILLER } from '@/lib/language/common-words';
import { isEnglish } from '@/lib/language/spelling/dictionary';
import { findPhrases, fold, wordsOf } from '@/lib/language/text';
import { tally } from './counting';
import type { KnownField, Side } from './known-field';
import { optionsAlike, wordsAlike } from './thesaurus';

const wordsIn = (text = '') => wordsOf(fold(text));
const stemsOf = (phrase: string) =>
  wordsIn(phrase)
    .map(({ stem }) => stem)
    .join(' ');

export const mentionsAny = (text: string, words: string) =>
  findPhrases(wordsIn(text), words.split(' ')).length > 0;

/** What labels and descriptions say of any field at all. */
const EMPTY = new Set(
  wordsIn(
    'add additional allowed available book boolean check find flag include indicating inside located name number offer option provide purchase reservation reserve search serve service true welcome whether',
  ).map(({ stem }) => stem),
);

function cuesIn(text = ''): string[] {
  const own = wordsIn(text).filter((word) => !FILLER.has(word.text) && !EMPTY.has(word.stem));
  return [...own.map((word) => word.text), ...wordsAlike(text)];
}

const NUMERIC: Field['kind'][] = ['number', 'headcount', 'duration', 'money'];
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

/** The words of a field's label and description that tell it from the fields that it could be mistaken for. */
export function deriveCues(
  field: Field,
  side: Side | undefined,
  fields: Field[],
  workflow: Workflow,
): string[] {
  // A typed value brings its own kind. Elsewhere the cue is all the evidence, so any other field is a rival.
  const isTyped = ['date', 'time', 'place', ...NUMERIC].includes(field.kind);
  const family = (each: Field) => (NUMERIC.includes(each.kind) ? 'number' : each.kind);
  const rivals = fields.filter((other) => other !== field && (!isTyped || family(other) === family(field)));
  const subject = wordsIn(`${workflow.title} ${workflow.description ?? ''}`).map(({ text }) => text);
  const without = (cues: string[], taken: string[]) => {
    const stems = new Set(taken.map(stemsOf));
    return cues.filter((cue) => !stems.has(stemsOf(cue)));
  };

  const inLabels = rivals.flatMap(({ label, cues = [] }) => [...cuesIn(label), ...cues]);
  const inDescriptions = rivals.flatMap(({ description }) => cuesIn(description));
  const labelled = without(
    cuesIn(field.label),
    isTyped ? inLabels : field.kind === 'choice' ? subject : [...inLabels, ...subject],
  );
  // Of "shared ride", where everything is about a ride, "shared" is the cue.
  const telling = field.kind === 'boolean' ? without(labelled, inDescriptions) : [];
  return [
    ...(telling.length > 0 ? telling : labelled),
    ...without(cuesIn(field.description), [...inLabels, ...inDescriptions, ...subject]),
    ...(field.kind === 'headcount' ? without(PLACES_FOR_PEOPLE, inLabels) : []),
    ...(field.kind === 'place'
      ? wordsAlike(rivals.length > 0 ? ROLES[side ?? 'none'] : 'city destination')
      : []),
  ];
}

/** Gives options that have no cues the other ways of saying their labels. */
export function deriveOptions({ options, kind }: Field, fields: Field[]): ReadonlyMap<string, Option> {
  if (kind === 'boolean' || options.size === 0) return options;
  const labels = fields.map((field) => labelsOf(field.options));
  const endings = tally([...options.values()].map(({ label }) => wordsIn(label).at(-1)?.text));
  const entries = [...options].map(([key, option]) => {
    const words = wordsIn(option.label).map(({ text }) => text);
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
        cues: option.cues ?? others.filter((cue) => !labels.some((taken) => taken.has(stemsOf(cue)))),
      },
    ] as const;
  });
  return new Map(entries);
}

const stemmedLabels = new WeakMap<Field['options'], Set<string>>();

function labelsOf(options: Field['options']): Set<string> {
  const labels =
    stemmedLabels.get(options) ?? new Set([...options.values()].map(({ label }) => stemsOf(label)));
  stemmedLabels.set(options, labels);
  return labels;
}

const SHORTEST_PART = 4;

/** "Guesthouse" is also written "guest house". */
function asTwoWords(word: string): string[] {
  return [...word]
    .map((_, at) => [word.slice(0, at), word.slice(at)])
    .filter((parts) => parts.every((part) => part.length >= SHORTEST_PART && isEnglish(part)))
    .map((parts) => parts.join(' '));
}

/** A word that more options have narrows nothing down. */
const MOST_SHARING = 12;

/** For each option, the words of its label that tell it from the field's other options, and those that don't. */
export function deriveShortNames({ options, kind }: Field): Pick<KnownField, 'shortNames' | 'sharedNames'> {
  const labels = [...(kind === 'boolean' ? [] : options)].map(([key, { label }]) => ({
    key,
    keyStem: stemsOf(key),
    own: wordsIn(label),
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
