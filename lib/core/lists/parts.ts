import { isObject, type Json } from '@/lib/core/base/json';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import { placeInList } from './addresses';

/** What the definition says of an address, with no conversation at hand: its field or, in an entry, its part. */
export function definedAt({ fields }: Pick<Workflow, 'fields'>, address: string): Field | undefined {
  const place = placeInList(address);
  return place ? fields.get(place.list)?.list?.parts.get(place.key ?? '') : fields.get(address);
}

/** A whole list as each of its values with its part. Any other value stands for itself. */
export function singleValuesOf(field: Field, value: Json): { field: Field; value: Json }[] {
  const { list } = field;
  if (!list || !Array.isArray(value)) return [{ field, value }];
  return value.filter(isObject).flatMap((entry) =>
    [...list.parts.values()].flatMap((part) => {
      const own = entry[part.key];
      return own === undefined ? [] : { field: part, value: own };
    }),
  );
}

/** A whole list with each of its values changed. */
export function mapEntries(entries: readonly Json[], change: (value: Json, key: string) => Json): Json[] {
  return entries.map((entry) =>
    isObject(entry)
      ? Object.fromEntries(Object.entries(entry).map(([key, value]) => [key, change(value, key)]))
      : entry,
  );
}
