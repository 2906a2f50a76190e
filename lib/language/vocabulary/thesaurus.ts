import { definedWords, findPhrases } from '@/lib/language/text';

/** Everyday English for what labels tend to say. A phrase before the colon is also meant by those after it. */
const MEANINGS = `
  start, begin: start, begin, commence
  end: end, finish
  depart, departure, leave, outbound: depart, departure, leave, go, head, set off, fly out, travel, onward
  return, inbound: return, back, come back, go back, fly back, travel back
  arrive, arrival, check in, checkin: arrive, arrival, check in, checkin, check into, get there
  check out, checkout: check out, checkout, leave, depart
  pick up, pickup: pick, pickup, collect, grab, get it, retrieve
  drop off, dropoff: drop, dropoff
age: age, old, year
collection, collect: collect, pick, pickup, fetch
  origin: origin, source, start, begin, depart, departure, leave
  destination: destination, go, head, visit, arrive, arrival, reach
  city, town: city, town, area, location
  area, district: area, location, part of town, side of town, neighbourhood, neighborhood
  price, pricerange, cost, budget: price, cost, budget
  type, kind, category: type, kind, sort
  rating: rating, rated, review
  cuisine, food: cuisine, food, dish
  wifi, internet: wifi, wi fi, internet
  pet: pet, dog, cat, animal
  alcohol: alcohol, alcoholic, liquor, wine, beer, drinks, bar
  laundry: laundry, washer, washing machine, wash clothes
  bag, baggage, luggage: bag, baggage, luggage, suitcase
  insurance, protection: insurance, insure, protection, protect, coverage
  outdoor, outdoors: outdoor, outside, patio, terrace
  nonstop, direct: nonstop, non stop, direct
  refundable: refund
  smoking: smoke
`;

/** The same, for the label of an option. */
const QUALITIES = `
  cheap, inexpensive: cheap, cheaper, cheaply, inexpensive, affordable, economical, low cost, low price, budget friendly, pocket friendly
  moderate: moderately, mid range, mid price, average, intermediate, reasonable, reasonably, medium
  expensive: expensively, costly, pricey, high end, high price, upscale, fancy
  very expensive: extravagant, lavish, ultra high end
  luxury: luxurious, premium, deluxe
  small, compact: small, smaller, compact
  standard, medium, regular: standard, regular, normal, ordinary, medium, mid size, midsize, intermediate
  large, full size: large, larger, big, full size
  centre, center: centre, center, central, centrally, downtown
  north: northern
  south: southern
  east: eastern
  west: western
`;

const rowsOf = (table: string) =>
  table
    .trim()
    .split('\n')
    .map((row) => row.split(':').map((side) => side.trim().split(', ')));

const meanings = rowsOf(MEANINGS);
const qualities = new Map(
  rowsOf(QUALITIES).flatMap(([names = [], others = []]) => names.map((name) => [name, others] as const)),
);
const plain = (text: string) =>
  definedWords(text)
    .map((word) => word.text)
    .join(' ');

/** Other words for anything that a label or a description names. */
export function wordsAlike(text: string): string[] {
  const words = definedWords(text);
  return meanings.flatMap(([names, others = []]) => (findPhrases(words, names).length > 0 ? others : []));
}

/** Other words for an option's whole label. */
export const optionsAlike = (label: string) => qualities.get(plain(label)) ?? [];
