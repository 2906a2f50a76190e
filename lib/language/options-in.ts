import type { Scene } from '@/lib/core/views/scene';
import type { NamedOption } from './language';
import { findPhrases, fold, longestOnly, overlaps, wordsOf } from './text';
import { withVocabulary } from './vocabulary/vocabulary';

const isProperName = (label = '') => /^\p{Lu}.* \p{Lu}/u.test(label);

/** By label, and one with a proper name also by its short forms. Other cues are too loose: a "tent" names no camp. */
export function optionsIn({ workflow }: Pick<Scene, 'workflow'>, text: string): NamedOption[] {
  const words = wordsOf(fold(text));
  const fields = [...withVocabulary(workflow).fields.values()];
  const hitsOf = (field: string, value: string, phrases: string[]) =>
    findPhrases(words, phrases).map((span) => ({ ...span, field, value }));
  const whole = fields.flatMap(({ address, kind, label, options }) =>
    kind === 'boolean'
      ? hitsOf(address, 'yes', [label])
      : [...options].flatMap(([key, { label, cues = [], noPreference }]) =>
          noPreference ? [] : hitsOf(address, key, isProperName(label) ? [label, ...cues] : [label]),
        ),
  );
  const short = fields
    .flatMap(({ address, options, shortNames }) =>
      [...shortNames].flatMap(([key, names]) =>
        isProperName(options.get(key)?.label) ? hitsOf(address, key, names) : [],
      ),
    )
    .filter((hit) => /\p{Lu}/u.test(text.charAt(hit.start)) && !whole.some((other) => overlaps(other, hit)));
  const hits = [...longestOnly(whole), ...short];
  return [...new Map(hits.map(({ field, value }) => [`${field} ${value}`, { field, value }])).values()];
}
