import { showMoney, times } from '@/lib/core/base/money';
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

/** What so many people would pay, where that is more than the price. */
export const priceForAll = ({ price, pricedFor }: CatalogueOption, people = 0) =>
  price && pricedFor && people > pricedFor ? times(price, Math.ceil(people / pricedFor)) : undefined;

/** "KES 6,000 a night" or, for people who need several, "KES 6,000 a night, so KES 18,000 for 5". */
export function showPrice({ per }: Pick<Catalogue, 'per'>, option: CatalogueOption, people?: number) {
  const forAll = priceForAll(option, people);
  const rest = `${per ? ` ${per}` : ''}${forAll ? `, so ${showMoney(forAll)} for ${people}` : ''}`;
  return option.price && `${showMoney(option.price)}${rest}`;
}

export const showAttribute = (value: string | number | boolean) =>
  typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value.toLocaleString('en-GB');

export function wordOption(words: Wording, option: CatalogueOption, people?: number): Option {
  const { label, description = '', cues, capacity, features = [], attributes = {} } = option;
  const others = Object.entries(words.attributes).flatMap(([key, name]) =>
    attributes[key] === undefined ? [] : `${name}: ${showAttribute(attributes[key])}`,
  );
  const details = [
    showPrice(words, option, people) ?? '',
    [...(capacity ? [`${words.holds} ${capacity}`] : []), ...others].join(' · '),
    features.map((key) => words.features.get(key)?.label).join(' · '),
  ];
  return { label, phrase: label, cues, description, details: details.filter(Boolean) };
}
