import { capitalise } from '@/lib/core/base/prose';
import { showAttribute, showPrice, wordOption } from '@/lib/core/catalogues/catalogue';
import { matchOf, wishesOf } from '@/lib/core/catalogues/choices';
import { type Order, rank, shortlist } from '@/lib/core/catalogues/search';
import { wordShortfalls } from '@/lib/core/catalogues/shortfall-words';
import type { CatalogueOption, Wishes } from '@/lib/core/definition/catalogues';
import type { Field } from '@/lib/core/definition/workflow';
import { readableAnswers } from '@/lib/core/forms/answers';
import type { Scene } from './scene';

export interface OptionCard {
  value: string;
  label: string;
  description?: string;
  details?: readonly string[];
  /** The address of its image. */
  picture?: string;
  /** Each follows its name: "is over the budget of KES 8,000". */
  unmet: string[];
}

export const pictureAt = (workflow: string, file: string) => `/pictures/${workflow}/${file}`;

/** A card says what an option falls short of, so a guest's leaves out what is withheld from them. */
const readableWishes = ({ workflow, state }: Scene, field: Field) =>
  wishesOf(field, readableAnswers(workflow, state));

/** `wishes` are by default those that the answers give. */
export function optionCard(
  scene: Scene,
  field: Field,
  id: string,
  wishes = readableWishes(scene, field),
): OptionCard | undefined {
  const catalogue = field.catalogueFor?.(scene.answers);
  const match = matchOf(field, id, scene.answers, wishes);
  if (!catalogue || !match) return undefined;
  const { label, description, details } = wordOption(catalogue, match.option, wishes.people);
  const picture = match.option.picture && pictureAt(scene.workflow.id, match.option.picture);
  return {
    value: id,
    label,
    description,
    details,
    picture,
    unmet: wordShortfalls(catalogue, match, scene.today),
  };
}

/** What a traveler asks of a catalogue. */
export interface Search extends Wishes {
  order?: Order;
  /** The id of an option that those found have to cost less than. */
  cheaperThan?: string;
  /** The budget and features that the answers give are left out. Their dates and headcount still count. */
  isAfresh?: boolean;
}

export interface Found {
  /** Best first: those that meet everything or, if none does, the closest. */
  ids: string[];
  /** How many meet everything, and how many there are. */
  fitting: number;
  total: number;
  /** All that they were held against. */
  wishes: Wishes;
}

export function searchOptions(scene: Scene, field: Field, search: Search, most?: number): Found {
  const { order, cheaperThan = '', isAfresh, features = [], ...asked } = search;
  const catalogue = field.catalogueFor?.(scene.answers);
  const { budget, features: wanted = [], ...needs } = readableWishes(scene, field);
  const given = Object.fromEntries(Object.entries(asked).filter(([, value]) => value !== undefined));
  const wishes: Wishes = {
    ...needs,
    ...(!isAfresh && { budget }),
    ...given,
    features: [...features, ...(isAfresh ? [] : wanted)],
  };
  const ceiling = catalogue?.options.get(cheaperThan)?.price?.amount;
  const all = catalogue ? rank(catalogue, wishes, order) : [];
  const ranking =
    ceiling === undefined ? all : all.filter(({ option: { price } }) => price && price.amount < ceiling);
  return {
    ids: shortlist(ranking, most).map(({ option }) => option.id),
    fitting: ranking.filter(({ shortfalls }) => shortfalls.length === 0).length,
    total: all.length,
    wishes,
  };
}

export const MOST_COMPARED = 4;

/** Options side by side. A row has a cell for each, and only those that tell something are there. */
export interface Comparison {
  options: OptionCard[];
  rows: { label: string; cells: string[]; differs: boolean }[];
}

export function compareOptions(
  scene: Scene,
  field: Field,
  ids: readonly string[],
  wishes = readableWishes(scene, field),
): Comparison {
  const catalogue = field.catalogueFor?.(scene.answers);
  const options = ids.slice(0, MOST_COMPARED).flatMap((id) => catalogue?.options.get(id) ?? []);
  if (!catalogue) return { options: [], rows: [] };
  const row = (label: string, cell: (option: CatalogueOption) => string | number | boolean | undefined) => {
    const values = options.map(cell);
    const cells = values.map((value) => (value === undefined ? '–' : showAttribute(value)));
    return values.some(Boolean)
      ? [{ label: capitalise(label), cells, differs: new Set(cells).size > 1 }]
      : [];
  };
  return {
    options: options.flatMap(({ id }) => optionCard(scene, field, id, wishes) ?? []),
    rows: [
      ...row('Price', (option) => showPrice(catalogue, option, wishes.people)),
      ...row(catalogue.holds, ({ capacity }) => capacity),
      ...Object.entries(catalogue.attributes).flatMap(([key, label]) =>
        row(label, ({ attributes }) => attributes?.[key]),
      ),
      ...[...catalogue.features].flatMap(([key, { label }]) =>
        row(label, ({ features = [] }) => features.includes(key)),
      ),
    ],
  };
}
