import { isObject, type Json, sameValue } from '@/lib/core/base/json';
import { anyMoney, showMoney } from '@/lib/core/base/money';
import { isAttachedFile } from '@/lib/core/files/events';

const isQuote = (value: Json) => isObject(value) && Array.isArray(value.lines) && 'total' in value;

/** Whether a value is what a scenario expects. Of a quote, only the keys that are given count. */
export function matches(expected: Json, actual: Json | undefined, isPartial = false): boolean {
  if (actual === undefined) return expected === null;
  if (expected === '*') return true;
  if (Array.isArray(expected))
    return (
      Array.isArray(actual) && pairsOff(expected, actual, (each, other) => matches(each, other, isPartial))
    );
  if (isAttachedFile(actual)) return matches(expected, actual.name);
  if (isObject(actual)) {
    const isTotal = isQuote(actual) && !(isObject(expected) && !('amount' in expected));
    if (isTotal) return matches(expected, actual.total);
    if (!isObject(expected)) return isAmount(expected, actual);
    const isLoose = isPartial || isQuote(actual);
    const keys = Object.keys(isLoose ? expected : { ...expected, ...actual });
    return keys.every((key) => matches(expected[key] ?? null, actual[key], isLoose));
  }
  if (typeof expected !== 'string' || typeof actual !== 'string') return sameValue(expected, actual);
  const [wanted, found] = [expected.toLowerCase(), actual.toLowerCase()];
  return wanted.startsWith('~') ? found.includes(wanted.slice(1)) : found === wanted;
}

/** 24000, or "KES 24,000". */
function isAmount(expected: Json, actual: Json): boolean {
  const money = anyMoney.safeParse(actual).data;
  const [, currency = money?.currency, digits] = /^([A-Z]{3})? ?(-?[\d,.]+)$/.exec(String(expected)) ?? [];
  return (
    money !== undefined && currency === money.currency && Number(digits?.replaceAll(',', '')) === money.amount
  );
}

/** Each has a match of its own, in any order. One that a wildcard has taken is given up for another. */
function pairsOff(expected: Json[], actual: Json[], fit: (expected: Json, actual: Json) => boolean): boolean {
  const takers = new Map<number, Json>();
  const place = (each: Json, tried: Set<number>): boolean =>
    actual.some((other, index) => {
      if (tried.has(index) || !fit(each, other)) return false;
      tried.add(index);
      const rival = takers.get(index);
      return (rival === undefined || place(rival, tried)) && Boolean(takers.set(index, each));
    });
  return expected.length === actual.length && expected.every((each) => place(each, new Set()));
}

/** A value as a scenario would put it: a quote is its total. */
export function inShort(value: Json): Json {
  const total = isObject(value) && isQuote(value) ? anyMoney.safeParse(value.total).data : undefined;
  return total ? showMoney(total) : value;
}
