export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** Equality of stored values. Lists are sets here: the order of their entries carries no meaning. */
export function sameValue(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry) => b.some((other) => sameValue(entry, other)));
  }
  if (isObject(a) && isObject(b)) {
    return Object.keys({ ...a, ...b }).every((key) => sameValue(a[key], b[key]));
  }
  return a === b;
}

export function isObject(value: Json | undefined): value is { [key: string]: Json } {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
