export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** A property that is undefined is the same as one that is absent, as it will be once stored. */
type Loose = Json | undefined | Loose[] | { [key: string]: Loose };

/** Equality of stored values. The order of a list's entries carries no meaning. */
export function sameValue(a: Loose, b: Loose): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) return false;
    const count = (list: Loose[], entry: Loose) => list.filter((other) => sameValue(entry, other)).length;
    return a.every((entry, index) => sameValue(entry, b[index]) || count(a, entry) === count(b, entry));
  }
  if (!isObject(a) || !isObject(b)) return false;
  return (
    Object.keys(a).every((key) => sameValue(a[key], b[key])) &&
    Object.keys(b).every((key) => key in a || b[key] === undefined)
  );
}

/** The texts within a value. An amount's currency is none. */
export function textsIn(value: Json | undefined): string[] {
  if (typeof value === 'string') return [value];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return isObject(value)
    ? Object.entries(value).flatMap(([key, each]) => (key === 'currency' ? [] : textsIn(each)))
    : [];
}

export function mapTexts<Value extends Loose>(value: Value, change: (text: string) => string): Value {
  if (value === undefined) return value;
  return JSON.parse(JSON.stringify(value), (_, each) => (typeof each === 'string' ? change(each) : each));
}

export function isObject(value: Loose): value is { [key: string]: Json } {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
