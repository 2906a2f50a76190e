import { z } from 'zod';
import { currencyCode, type Money } from '@/lib/core/base/money';
import type { Option } from './values';

/** Every offer ranks them all. */
export const MOST_OPTIONS = 2000;

/** Both days are included. */
export const closure = z
  .strictObject({ from: z.iso.date(), to: z.iso.date() })
  .refine(({ from, to }) => from <= to, 'It ends before it begins');

export const price = z.strictObject({ amount: z.number().nonnegative(), currency: currencyCode });

const option = z.strictObject({
  id: z.string().min(1).max(100),
  label: z.string().min(1),
  description: z.string().optional(),
  /** Words that name it, beside its label. */
  cues: z.array(z.string()).optional(),
  /** A file in the `pictures` folder beside the definition. */
  picture: z
    .string()
    .regex(
      /^[\w-]+\.(?:svg|png|jpe?g|webp|avif)$/,
      'Expected the name of an image in pictures/, such as lodge.jpg',
    )
    .optional(),
  price: price.optional(),
  /** How many people one price is for, where more of them pay it again: 2 for a double room. */
  pricedFor: z.int().positive().optional(),
  /** How many people it takes. */
  capacity: z.int().positive().optional(),
  features: z.array(z.string()).optional(),
  closed: z.array(closure).optional(),
  /** Any others. Those that the catalogue gives a label are shown and compared. */
  attributes: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
});

export const optionsSchema = z
  .array(option)
  .max(MOST_OPTIONS, `A catalogue can have at most ${MOST_OPTIONS.toLocaleString('en-GB')} options`)
  .superRefine((options, context) => {
    const seen = new Set<string>();
    for (const { id } of options) {
      if (seen.has(id)) context.addIssue(`Two options have the id "${id}"`);
      seen.add(id);
    }
    const currencies = new Set(options.flatMap((each) => each.price?.currency ?? []));
    if (currencies.size > 1) context.addIssue('Its prices have to be in one currency, to be compared');
  })
  .meta({ fieldKind: 'options' });

export type CatalogueOption = z.infer<typeof option>;

/** What an option is held against. */
export interface Wishes {
  /** The most that its price may be. */
  budget?: Money;
  people?: number;
  /** The most important first. One that the catalogue doesn't know, such as "any", is passed over. */
  features?: readonly (string | undefined)[];
  /** The first day on which it is needed, and the day on which it no longer is. */
  from?: string;
  until?: string;
}

export interface CatalogueDefinition<Answers> {
  /** Or the address of a look-up that finds them, whose schema is `catalogueOptions()`. */
  options: readonly CatalogueOption[] | string;
  /** What one option is called: "place". */
  noun?: string;
  /** Follows a price: "a night". */
  per?: string;
  /** Comes before a capacity: "Sleeps". */
  holds?: string;
  /** Words for the features. One with none is shown by its key. */
  features?: Record<string, Option | undefined>;
  /** Labels for the other attributes. */
  attributes?: Record<string, string>;
  wishes?: (answers: Answers) => Wishes;
}

/** What admins have changed at the desk, by field and option. */
export type CatalogueEdits = Record<
  string,
  Record<string, Pick<CatalogueOption, 'price' | 'closed'> | undefined> | undefined
>;
