import type { CatalogueOption, Wishes } from '@/lib/core/definition/catalogues';
import type { Answers } from '@/lib/core/definition/definition';
import { answerOf, type Field } from '@/lib/core/definition/workflow';
import { type Match, rank, shortfallsOf, shortlist } from './search';

export const wishesOf = ({ wishes }: Field, answers: Answers): Wishes => wishes?.(answers) ?? {};

export function chosenIn(field: Field | undefined, answers: Answers): CatalogueOption | undefined {
  const id = field && answerOf(answers, field.address);
  return typeof id === 'string' ? field?.catalogueFor?.(answers).options.get(id) : undefined;
}

/** One option, held against some wishes: by default, those that the answers give. */
export function matchOf(
  field: Field,
  id: string,
  answers: Answers,
  wishes = wishesOf(field, answers),
): Match | undefined {
  const catalogue = field.catalogueFor?.(answers);
  const option = catalogue?.options.get(id);
  return catalogue && option && { option, shortfalls: shortfallsOf(catalogue, option, wishes) };
}

/** The ids to put forward. Those that were turned down come again only when no other is left. */
export function bestFits(field: Field, answers: Answers, turnedDown: readonly string[] = []): string[] {
  const catalogue = field.catalogueFor?.(answers);
  const all = catalogue ? rank(catalogue, wishesOf(field, answers)) : [];
  const left = turnedDown.length > 0 ? all.filter(({ option }) => !turnedDown.includes(option.id)) : all;
  return shortlist(left.length > 0 ? left : all).map(({ option }) => option.id);
}
