import { useEffect, useEffectEvent, useState } from 'react';

export const KEY = 'kept';

const here = () => `${location.pathname}?${new URLSearchParams(location.search)}`;
const readers = new Map<string, () => unknown>();
let left: { address?: string; values: Record<string, unknown> } | undefined;

/** What the tab's last page left, if it had this address. Storage is emptied at once, so nothing outlasts a sign-out. */
export function takeOverKept(): Record<string, unknown> {
  if (!left) {
    left = { values: {}, ...JSON.parse(sessionStorage.getItem(KEY) ?? '{}') };
    sessionStorage.removeItem(KEY);
    addEventListener('pagehide', leave);
  }
  return left?.address === here() ? left.values : {};
}

function leave(): void {
  const read = Object.fromEntries([...readers].map(([key, reader]) => [key, reader()]));
  sessionStorage.setItem(KEY, JSON.stringify({ address: here(), values: { ...takeOverKept(), ...read } }));
}

/**
 * Carries a value, as JSON, over a reload: Next starts one unasked when it meets another build. `key` is unique
 * within the page. The release that reads the value may be newer, so a new shape needs a new key.
 */
export function useKept<Value>(
  key: string | undefined,
  read: () => Value | undefined,
  restore: (value: Value) => void,
): void {
  const [onLeaving, onReturn] = [useEffectEvent(read), useEffectEvent(restore)];
  useEffect(() => {
    if (!key) return;
    const kept = takeOverKept();
    // It is what `read` gave under this key.
    if (kept[key] !== undefined) onReturn(kept[key] as Value);
    delete kept[key];
    readers.set(key, () => onLeaving());
    return () => void readers.delete(key);
  }, [key]);
}

export function useKeptState<Value>(key: string, initial: Value) {
  const state = useState(initial);
  useKept(key, () => state[0], state[1]);
  return state;
}
