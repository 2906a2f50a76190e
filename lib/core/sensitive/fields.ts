import type { Field, Workflow } from '@/lib/core/definition/workflow';

const known = new WeakMap<object, Field[]>();

/** The fields, and the values of lists' entries, that are marked `sensitive`. */
export function sensitiveFields({ fields }: Pick<Workflow, 'fields'>): Field[] {
  const found =
    known.get(fields) ??
    [...fields.values()]
      .flatMap((field) => [field, ...(field.list?.parts.values() ?? [])])
      .filter(({ sensitive }) => sensitive);
  known.set(fields, found);
  return found;
}

export const hasSensitive = (workflow: Pick<Workflow, 'fields'>) => sensitiveFields(workflow).length > 0;

/**
 * Whether a computed or looked-up value is sensitive once it is made from one that is. A price and some
 * options are there to be read, and the desk has to sort by a date.
 */
export function mayInherit({ fields, sheet, calendar = [] }: Workflow, field: Field): boolean {
  const dating = [
    sheet?.date,
    ...calendar.flatMap(({ date, time, until }) => [date, time, until]),
    ...[...fields.values()].map(({ after }) => after),
  ];
  return (
    field.sensitive !== false && !['quote', 'options'].includes(field.kind) && !dating.includes(field.address)
  );
}
