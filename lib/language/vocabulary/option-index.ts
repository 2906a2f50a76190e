import { onceEach } from '@/lib/core/base/once-each';
import type { Word } from '@/lib/language/text';
import type { KnownField } from './known-field';
import { indexPhrases } from './phrase-index';

const indexOf = onceEach(({ options, shortNames, sharedNames }: KnownField) =>
  indexPhrases([...options.keys()], (key) => [
    options.get(key)?.label ?? key,
    ...(options.get(key)?.cues ?? []),
    ...(shortNames.get(key) ?? []),
    ...(sharedNames.get(key) ?? []),
  ]),
);

/** The keys of the options that some words may name, by a label, a cue or a part of a name. */
export const optionsNear = (field: KnownField, words: readonly Word[]): string[] =>
  field.options.size > 0 ? indexOf(field)(words) : [];

/** Their labels and cues. */
export const optionPhrasesNear = (field: KnownField, words: readonly Word[]) =>
  optionsNear(field, words).flatMap((key) => {
    const { label = key, cues = [] } = field.options.get(key) ?? {};
    return [label, ...cues];
  });
