import { listOf } from '@/lib/core/base/prose';

/** One sentence about a list of things, or none if the list is empty. */
export function sentence(parts: string[], word: (list: string) => string): string[] {
  const distinct = [...new Set(parts)];
  // A second "and" would muddle a list that has one inside it already.
  const list = distinct.some((part) => part.includes(' and ')) ? distinct.join(', ') : listOf(distinct);
  return distinct.length > 0 ? [word(list)] : [];
}
