import { type Field, isList, type ListField } from '@/lib/core/definition/workflow';
import { givenValue } from '@/lib/core/forms/contact';
import { markInferred, showEntry, showValue } from '@/lib/core/forms/display';
import { type Holder, withOptions } from '@/lib/core/forms/field-at';
import { isInferred } from '@/lib/core/forms/inferred';
import { entriesOf } from '@/lib/core/lists/entries';
import type { State } from '@/lib/core/state';

export type Cell = string | number | undefined;

/** A field's value in one cell of a table. */
export function shownIn(holder: Holder, field: Field, today: string): string | undefined {
  const { state } = holder;
  if (isList(field)) return showEntries(state, field, today);
  const value = givenValue(state, field);
  if (value === undefined) return undefined;
  return markInferred(showValue(withOptions(holder, field), value, today), isInferred(state, field));
}

/** Dates and numbers stay in the form that a spreadsheet sorts and adds. */
export function cellOf(holder: Holder, field: Field): Cell {
  const value = isInferred(holder.state, field) ? undefined : givenValue(holder.state, field);
  if (typeof value === 'number') return value;
  return value !== undefined && field.kind === 'date' ? String(value) : shownIn(holder, field, '');
}

/** An entry that is half given is there too, as what it has may be an allergy. */
function showEntries(state: State, field: ListField, today: string): string | undefined {
  if (state.answers[field.address]?.status === 'held') return undefined;
  const shown = entriesOf(state, field).map(({ address, name, values }) =>
    markInferred(
      showEntry(field, values, today, name),
      Object.keys(values).some((key) => state.answers[`${address}.${key}`]?.source.inferred),
    ),
  );
  return shown.join('; ') || undefined;
}
