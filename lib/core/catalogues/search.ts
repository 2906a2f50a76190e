import type { Money } from '@/lib/core/base/money';
import type { CatalogueOption, Wishes } from '@/lib/core/definition/catalogues';
import { type Catalogue, priceForAll } from './catalogue';

/**
 * A wish that an option doesn't meet. Two are told, and count against none: a budget in another currency is
 * `incomparable`, and one that covers the price but not what the whole party would pay is `dear-for-all`.
 */
export type Shortfall =
  | { is: 'closed'; from: string; to: string }
  | { is: 'small'; people: number }
  | { is: 'dear' | 'incomparable'; budget: Money }
  | { is: 'dear-for-all'; budget: Money; people: number }
  | { is: 'lacking'; feature: string };

export interface Match {
  option: CatalogueOption;
  shortfalls: Shortfall[];
}

export const ORDERS = ['cheapest', 'dearest', 'largest', 'smallest'] as const;
export type Order = (typeof ORDERS)[number];

export function shortfallsOf(catalogue: Catalogue, option: CatalogueOption, wishes: Wishes): Shortfall[] {
  const { budget, people, from, until } = wishes;
  const { price, capacity, features = [], closed = [] } = option;
  const found: Shortfall[] = [];
  const closure =
    from && closed.find((days) => days.to >= from && (days.from <= from || days.from < (until ?? '')));
  if (closure) found.push({ is: 'closed', ...closure });
  if (people && capacity && people > capacity) found.push({ is: 'small', people });
  if (budget && price?.currency !== budget.currency) found.push({ is: 'incomparable', budget });
  else if (budget && price && price.amount > budget.amount) found.push({ is: 'dear', budget });
  else if (budget && people && (priceForAll(option, people)?.amount ?? 0) > budget.amount)
    found.push({ is: 'dear-for-all', budget, people });
  for (const feature of new Set(wishes.features))
    if (feature && catalogue.features.has(feature) && !features.includes(feature))
      found.push({ is: 'lacking', feature });
  return found;
}

/** It can't be had at all, whatever the traveler would put up with. */
export const rulesOut = ({ is }: Shortfall) => is === 'closed' || is === 'small';

export const meetsAll = ({ shortfalls }: Match) =>
  shortfalls.every(({ is }) => is === 'incomparable' || is === 'dear-for-all');

const SORT_KEYS: Record<Order, (option: CatalogueOption, cost?: Money) => number | undefined> = {
  cheapest: (_, cost) => cost?.amount,
  dearest: (_, cost) => cost && -cost.amount,
  largest: ({ capacity }) => capacity && -capacity,
  smallest: ({ capacity }) => capacity,
};

/** Compared in this order, and less is better. Among those over the budget, the nearest to it comes first. */
function scoresOf({ option, shortfalls }: Match, wishes: Wishes, order?: Order): number[] {
  const isDear = shortfalls.some(({ is }) => is === 'dear');
  const lacking = shortfalls.filter((each) => each.is === 'lacking').map(({ feature }) => feature);
  return [
    shortfalls.filter(rulesOut).length,
    isDear ? (option.price?.amount ?? 0) : 0,
    lacking.length,
    order
      ? (SORT_KEYS[order](option, priceForAll(option, wishes.people) ?? option.price) ?? Number.MAX_VALUE)
      : 0,
    shortfalls.filter(({ is }) => is === 'dear-for-all').length,
    lacking.reduce((sum, feature) => sum + 2 ** -(wishes.features?.indexOf(feature) ?? 0), 0),
  ];
}

/** Every view of a turn asks for the same ranking, as do travelers with the same wishes. */
const rankings = new WeakMap<Catalogue, Map<string, readonly Match[]>>();
const MOST_KEPT = 8;

/** Every option, best first. Equals keep the catalogue's order. */
export function rank(catalogue: Catalogue, wishes: Wishes, order?: Order): readonly Match[] {
  const key = JSON.stringify([wishes, order]);
  const kept = rankings.get(catalogue) ?? new Map<string, readonly Match[]>();
  const ranking = kept.get(key) ?? rankAfresh(catalogue, wishes, order);
  rankings.set(catalogue, new Map([...kept.set(key, ranking)].slice(-MOST_KEPT)));
  return ranking;
}

function rankAfresh(catalogue: Catalogue, wishes: Wishes, order?: Order): Match[] {
  return [...catalogue.options.values()]
    .map((option) => {
      const match = { option, shortfalls: shortfallsOf(catalogue, option, wishes) };
      return { match, scores: scoresOf(match, wishes, order) };
    })
    .sort((a, b) => {
      let index = 0;
      while (index < a.scores.length - 1 && a.scores[index] === b.scores[index]) index++;
      return (a.scores[index] ?? 0) - (b.scores[index] ?? 0);
    })
    .map(({ match }) => match);
}

export const MOST_OFFERED = 3;

/** The best few that meet every wish or, if none does, the closest. */
export function shortlist(ranking: readonly Match[], most = MOST_OFFERED): Match[] {
  const best = ranking.slice(0, most);
  return best.some(meetsAll) ? best.filter(meetsAll) : best;
}
