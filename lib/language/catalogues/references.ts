import type { Catalogue } from '@/lib/core/catalogues/catalogue';
import { answerOf, itemsUsing } from '@/lib/core/definition/workflow';
import { positionIn } from '@/lib/language/assign/positions';
import { FILLER } from '@/lib/language/common-words';
import type { Message } from '@/lib/language/message';
import { covering, findPhrases, longestOnly, overlaps, type Span, type Word } from '@/lib/language/text';
import type { KnownField } from '@/lib/language/vocabulary/known-field';
import { optionsNear } from '@/lib/language/vocabulary/option-index';

/** A field with a catalogue, as one message finds it. */
export interface Choice {
  field: KnownField;
  catalogue: Catalogue;
  /** What the last reply showed or offered, in its order. */
  shown: readonly string[];
  chosen?: string;
}

/** Those that the last reply showed or asked about come first. */
export function choicesOf({ workflow, answers, answering }: Message): Choice[] {
  const choices = [...workflow.fields.values()].flatMap((field) => {
    if (!field.catalogueFor) return [];
    const catalogue = field.catalogueFor(answers);
    const exhibited = answering?.exhibits?.find((each) => each.field === field.address)?.options;
    const shown = exhibited ?? (answering?.field === field.address ? answering.options : undefined) ?? [];
    const chosen = catalogue.options.get(String(answerOf(answers, field.address)))?.id;
    return { field, catalogue, shown, chosen };
  });
  return choices.sort((a, b) => Number(b.shown.length > 0) - Number(a.shown.length > 0));
}

export type Keyed = Span & { key: string };

/** What some words say of a catalogue. No two spans overlap. */
export interface References {
  /** By name, or by their place among those on show. */
  options: Keyed[];
  features: Keyed[];
  /** Words for its options in general: "place", "hotel". */
  subjects: Span[];
}

export function referencesIn(message: Message, choice: Choice, words: readonly Word[]): References {
  const { field, catalogue } = choice;
  const near = optionsNear(field, words);
  const spansOf = (key: string, phrases?: readonly string[]) =>
    findPhrases(words, phrases).map((span) => ({ ...span, key }));
  const named = longestOnly(
    near.flatMap((key) => {
      const { label = key, cues = [] } = field.options.get(key) ?? {};
      return spansOf(key, [label, ...cues]);
    }),
  );
  const features = longestOnly(
    [...catalogue.features].flatMap(([key, { label, cues = [] }]) => [
      // "Parking" is not any "park".
      ...findPhrases(words, [label], label.endsWith('ing')).map((span) => ({ ...span, key })),
      ...spansOf(key, cues),
    ]),
  ).filter(apartFrom(named));
  const partial = near
    .flatMap((key) => spansOf(key, field.shortNames.get(key)))
    .filter(apartFrom([...named, ...features]));
  const options = [...named, ...partial, ...pointedAt(choice, words)].sort((a, b) => a.start - b.start);
  // The "camp" of "Kingfisher Bend camp" and "the Jacana cottages" is a part of the name.
  const isInName = ({ start }: Span) => options.some(({ end }) => end + 1 === start);
  const subjects = findPhrases(words, namesOf(message, choice)).filter(apartFrom([...options, ...features]));
  return {
    options,
    features: features.filter((span) => !isInName(span) || isSaidOf(words, span)),
    subjects: [...subjects, ...features.filter((span) => isInName(span) && !isSaidOf(words, span))],
  };
}

/** In "is Papyrus quiet?", the last word is what is asked. */
const isSaidOf = (words: readonly Word[], { end }: Span) =>
  ['is', 'are'].includes(words[0]?.text ?? '') && words.at(-1)?.end === end;

const apartFrom = (taken: readonly Span[]) => (span: Span) => !taken.some((other) => overlaps(other, span));

function namesOf({ workflow }: Message, { field, catalogue }: Choice): string[] {
  const goals = itemsUsing(workflow, field.address).flatMap(
    ({ goal }) => workflow.goals.get(goal)?.cues ?? [],
  );
  return [catalogue.noun, field.label, ...goals];
}

/** "The second one", "the first two", "the first and the last". */
function pointedAt({ shown }: Choice, words: readonly Word[]): Keyed[] {
  return words.flatMap((word, index) => {
    const [before, next] = [words[index - 1]?.text ?? 'the', words[index + 1]];
    const place = word.text === 'middle' && shown.length === 3 ? 1 : positionIn(shown.length, word.text);
    if (place < 0 || !['the', 'and', 'or'].includes(before)) return [];
    if (next?.text === 'two') {
      const pair = place === 0 ? shown.slice(0, 2) : shown.slice(-2);
      return pair.map((key) => ({ ...covering(word, next), key }));
    }
    const key = shown[place];
    return key && !['night', 'day', 'week'].includes(next?.text ?? '') ? { ...covering(word), key } : [];
  });
}

export const keysOf = (hits: readonly Keyed[]) => [...new Set(hits.map(({ key }) => key))];

/** The option that "it" is: the only one on show or, with none, the one chosen. */
export const focusOf = ({ shown, chosen }: Choice) => (shown.length > 0 ? soleOf(shown) : chosen);

export const soleOf = <Value>(values: readonly Value[]) => (values.length === 1 ? values[0] : undefined);

/** The words that are neither grammar, nor among `known`, nor inside a span that was read. */
export const unreadAmong = (words: readonly Word[], read: readonly Span[], known: ReadonlySet<string>) =>
  words.filter(
    (word) =>
      !known.has(word.text) && (!FILLER.has(word.text) || LOADED.has(word.text)) && apartFrom(read)(word),
  );

/** Grammar that makes it another question: "the cheapest way", "when is it cheapest", "not a camp". */
const LOADED = new Set(
  'way when whens why not no dont doesnt isnt arent cant wont before after work had was did change'.split(
    ' ',
  ),
);
