import type { Catalogue } from '@/lib/core/catalogues/catalogue';
import { ORDERS, type Order } from '@/lib/core/catalogues/search';
import type { CatalogueOption } from '@/lib/core/definition/catalogues';
import { findPhrases, longestOnly, type Span, type Word } from '@/lib/language/text';

const DEGREES = ['most', 'more', 'plain'] as const;

const WORDS: Record<Order, Record<(typeof DEGREES)[number], string>> = {
  cheapest: {
    most: 'cheapest, least expensive, least pricey, lowest price, lowest priced, lowest rate, lowest cost, lowest fee, most affordable, most economical, costs least, costs the least, cost the least, charges least, charges the least',
    more: 'cheaper, less expensive, less pricey, less costly, more affordable, lower price, lower priced, lower rate, costs less, cost less, charges less, for less, too expensive, too pricey, too dear, too steep',
    plain: 'cheap, affordable, inexpensive, budget friendly, low cost',
  },
  dearest: {
    most: 'most expensive, priciest, dearest, costliest, highest price, highest priced, highest rate, costs most, costs the most, charges the most',
    more: 'more expensive, pricier, dearer, costlier, costs more, cost more, charges more',
    plain: '',
  },
  largest: {
    most: 'biggest, largest, roomiest, most spacious, most people, most guests, most seats, most beds',
    more: 'bigger, larger, roomier, more spacious, more people, too small',
    plain: '',
  },
  smallest: { most: 'smallest, tiniest', more: 'smaller, too big, too large', plain: '' },
};

const PHRASES = ORDERS.flatMap((order) =>
  DEGREES.map((degree) => ({ order, degree, phrases: WORDS[order][degree].split(', ').filter(Boolean) })),
);

export type OrderHit = Span & { order: Order; degree: (typeof DEGREES)[number] };

/** "Cheapest", "bigger", "too expensive". */
export const ordersIn = (words: readonly Word[]): OrderHit[] =>
  longestOnly(
    PHRASES.flatMap(({ phrases, ...meaning }) =>
      findPhrases(words, phrases, true).map((span) => ({ ...span, ...meaning })),
    ),
  );

export const isByPrice = (order: Order) => order === 'cheapest' || order === 'dearest';

/** Less comes first. Undefined where the option lacks what the order goes by. */
export function placeIn(order: Order, option: CatalogueOption | undefined): number | undefined {
  const measure = isByPrice(order) ? option?.price?.amount : option?.capacity;
  return measure !== undefined && (order === 'dearest' || order === 'largest') ? -measure : measure;
}

/** Those of some options that share the first place. */
export function leadersOf({ options }: Catalogue, ids: readonly string[], order: Order): string[] {
  const places = ids.map((id) => placeIn(order, options.get(id)));
  const first = Math.min(...places.filter((place) => place !== undefined));
  return ids.filter((_, index) => places[index] === first);
}
