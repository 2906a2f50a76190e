import { underCurrentNames } from '@/lib/core/adoption/renames';
import { isList } from '@/lib/core/definition/workflow';
import { type Event, ofType } from '@/lib/core/events';
import type { Holder } from '@/lib/core/forms/field-at';
import { placeInList } from './addresses';

/** The names that entries have had, and that none has now. By default, in any list. */
export function droppedNames({ workflow, state }: Holder, log: readonly Event[], list?: string): string[] {
  const isName = (address: string) => {
    const place = placeInList(address);
    const field = workflow.fields.get(place?.list ?? '');
    return field && isList(field) && field.list.namedBy === place?.key && (list ?? place.list) === place.list;
  };
  const present = Object.entries(state.answers).flatMap(([address, { value }]) =>
    isName(address) ? [value] : [],
  );
  const given = ofType(underCurrentNames(state, log), 'answer-recorded').flatMap(({ field, value }) =>
    isName(field) && typeof value === 'string' && !present.includes(value) ? value : [],
  );
  return [...new Set(given)];
}
