import type { Word } from '@/lib/language/text';
import type { KnownField } from './known-field';
import { indexPhrases, type PhraseIndex } from './phrase-index';

const indexes = new WeakMap<KnownField, PhraseIndex<string>>();

/** The keys of the options that some words may name, by a label, a cue or a part of a name. */
export function optionsNear(field: KnownField, words: readonly Word[]): string[] {
  const { options, shortNames, sharedNames } = field;
  const index =
    indexes.get(field) ??
    indexPhrases([...options.keys()], (key) => [
      options.get(key)?.label ?? key,
      ...(options.get(key)?.cues ?? []),
      ...(shortNames.get(key) ?? []),
      ...(sharedNames.get(key) ?? []),
    ]);
  indexes.set(field, index);
  return index(words);
}

/** Their labels and cues. */
export const optionPhrasesNear = (field: KnownField, words: readonly Word[]) =>
  optionsNear(field, words).flatMap((key) => {
    const { label = key, cues = [] } = field.options.get(key) ?? {};
    return [label, ...cues];
  });
