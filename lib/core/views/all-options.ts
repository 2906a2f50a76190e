import { wishesOf } from '@/lib/core/catalogues/choices';
import { rank } from '@/lib/core/catalogues/search';
import { answerOf } from '@/lib/core/definition/workflow';
import { fieldAt } from '@/lib/core/forms/field-at';
import type { Choice } from './inputs';
import { optionCard } from './options';
import type { Scene } from './scene';

export const SORTS = ['fit', 'cheapest', 'dearest'] as const;

export interface OptionsQuery {
  field: string;
  search?: string;
  sort?: (typeof SORTS)[number];
  /** Counted from 1. */
  page?: number;
}

/** One page of a whole catalogue. Nothing is left out for missing a wish: each card says what it misses. */
export interface OptionsPage {
  choices: Choice[];
  chosen?: string;
  /** How many the search found. */
  found: number;
  page: number;
  pages: number;
  hasPrices: boolean;
}

const A_PAGE = 12;

const plain = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

export function optionsPageOf(scene: Scene, query: OptionsQuery): OptionsPage | undefined {
  const { search = '', sort = 'fit' } = query;
  const field = fieldAt(scene, query.field);
  const catalogue = field?.catalogueFor?.(scene.answers);
  if (!field || !catalogue) return undefined;
  const words = plain(search).split(/\s+/).filter(Boolean);
  // With no wishes to meet, the price alone decides the order.
  const ranking =
    sort === 'fit' ? rank(catalogue, wishesOf(field, scene.answers)) : rank(catalogue, {}, sort);
  const found = ranking.filter(({ option: { id } }) => {
    const { label, description, details = [] } = catalogue.worded.get(id) ?? {};
    const text = words.length > 0 ? plain([label, description, ...details].join(' ')) : '';
    return words.every((word) => text.includes(word));
  });
  const pages = Math.max(Math.ceil(found.length / A_PAGE), 1);
  const page = Math.min(query.page ?? 1, pages);
  const chosen = answerOf(scene.answers, field.address);
  return {
    choices: found
      .slice((page - 1) * A_PAGE, page * A_PAGE)
      .flatMap(({ option }) => optionCard(scene, field, option.id) ?? []),
    chosen: typeof chosen === 'string' ? chosen : undefined,
    found: found.length,
    page,
    pages,
    hasPrices: ranking.some(({ option }) => option.price),
  };
}
