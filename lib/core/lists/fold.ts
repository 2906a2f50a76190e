import type { ListState } from '@/lib/core/forms/events';
import type { State } from '@/lib/core/state';
import { placeInList } from './addresses';

export const listIn = ({ lists }: State, list: string): ListState => lists[list] ?? { ids: [], lastId: 0 };

/** An entry exists for as long as it has a value. `answers` are as the write to `address` leaves them. */
export function listsAfter(state: State, address: string, answers: State['answers']): State['lists'] {
  const place = placeInList(address);
  if (!place) return state.lists;
  const { list, id } = place;
  const { ids, lastId } = listIn(state, list);
  const prefix = `${list}.${id}.`;
  const exists = address in answers || Object.keys(answers).some((other) => other.startsWith(prefix));
  const others = ids.filter((other) => other !== id);
  return {
    ...state.lists,
    [list]: {
      ids: exists ? [...others, id].sort((a, b) => Number(a) - Number(b)) : others,
      lastId: Math.max(lastId, Number(id) || 0),
    },
  };
}
