import type { Scene } from '@/lib/core/views/scene';
import type { NamedOption } from './language';
import { findPhrases, fold, longestOnly, overlaps, wordsOf } from './text';
import { optionsNear } from './vocabulary/option-index';
import { withVocabulary } from './vocabulary/vocabulary';

const isProperName = (label = '') => /^\p{Lu}.* \p{Lu}/u.test(label);

/** By label, and one with a proper name also by its short forms. Other cues are too loose: a "tent" names no camp. */
export function optionsIn({ workflow }: Pick<Scene, 'workflow'>, text: string): NamedOption[] {
  const words = wordsOf(fold(text));
  const fields = [...withVocabulary(workflow).fields.values()];
  const hitsOf = (field: string, value: string, phrases: string[]) =>
    findPhrases(words, phrases).map((span) => ({ ...span, field, value }));
  const whole = fields.flatMap((field) =>
    field.kind === 'boolean'
      ? hitsOf(field.address, 'yes', [field.label])
      : optionsNear(field, words).flatMap((key) => {
          const { label = key, cues = [], noPreference } = field.options.get(key) ?? {};
          return noPreference
            ? []
            : hitsOf(field.address, key, isProperName(label) ? [label, ...cues] : [label]);
        }),
  );
  const short = fields
    .flatMap((field) =>
      optionsNear(field, words).flatMap((key) =>
        isProperName(field.options.get(key)?.label)
          ? hitsOf(field.address, key, field.shortNames.get(key) ?? [])
          : [],
      ),
    )
    .filter((hit) => /\p{Lu}/u.test(text.charAt(hit.start)) && !whole.some((other) => overlaps(other, hit)));
  const hits = [...longestOnly(whole), ...short];
  return [...new Map(hits.map(({ field, value }) => [`${field} ${value}`, { field, value }])).values()];
}
