import { showMoney } from '@/lib/core/base/money';
import { labelOfKey } from '@/lib/core/base/prose';
import type { CatalogueDefinition, CatalogueEdits, CatalogueOption } from '@/lib/core/definition/catalogues';
import type { Answers } from '@/lib/core/definition/definition';
import type { Option } from '@/lib/core/definition/values';

/** A catalogue with its options in hand, and as admins have left them. */
export interface Catalogue {
  noun: string;
  per?: string;
  holds: string;
  /** By id, in the order given. */
  options: ReadonlyMap<string, CatalogueOption>;
  /** The same, worded as any field's options are. */
  worded: ReadonlyMap<string, Option>;
  /** Those that the definition has words for, then any others that an option has. */
  features: ReadonlyMap<string, Option>;
  attributes: Record<string, string>;
}

type Words = Omit<CatalogueDefinition<Answers>, 'options' | 'wishes'>;

export function buildCatalogue(
  { noun = 'option', per, holds = 'Takes', features = {}, attributes = {} }: Words,
  given: readonly CatalogueOption[],
  edits: CatalogueEdits[string] = {},
): Catalogue {
  const options = given.map((option) => ({
    ...option,
    ...(Object.hasOwn(edits, option.id) && edits[option.id]),
  }));
  const keys = new Set([...Object.keys(features), ...options.flatMap((option) => option.features ?? [])]);
  const words = {
    noun,
    per,
    holds,
    attributes,
    features: new Map(
      [...keys].map((key) => [
        key,
        (Object.hasOwn(features, key) && features[key]) || { label: labelOfKey(key) },
      ]),
    ),
  };
  return {
    ...words,
    options: new Map(options.map((option) => [option.id, option])),
    worded: new Map(options.map((option) => [option.id, wordOption(words, option)])),
  };
}

type Wording = Omit<Catalogue, 'options' | 'worded'>;

export const showPrice = ({ per }: Pick<Catalogue, 'per'>, { price }: CatalogueOption) =>
  price && `${showMoney(price)}${per ? ` ${per}` : ''}`;

export const showAttribute = (value: string | number | boolean) =>
  typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value.toLocaleString('en-GB');

function wordOption(words: Wording, option: CatalogueOption): Option {
  const { label, description = '', cues, capacity, features = [], attributes = {} } = option;
  const others = Object.entries(words.attributes).flatMap(([key, name]) =>
    attributes[key] === undefined ? [] : `${name}: ${showAttribute(attributes[key])}`,
  );
  const details = [
    showPrice(words, option) ?? '',
    [...(capacity ? [`${words.holds} ${capacity}`] : []), ...others].join(' · '),
    features.map((key) => words.features.get(key)?.label).join(' · '),
  ];
  return { label, phrase: label, cues, description, details: details.filter(Boolean) };
}
