import type { Seen } from '@/lib/server/widget-protocol';

/** What the host's site keeps for the widget. It is that site's own storage, so no third-party rule touches it. */
export interface Visitor {
  key: string;
  /** Who was signed in last, in any tab. */
  user?: string;
  seen: Seen;
}

export interface Tab {
  isOpen?: boolean;
  conversation?: string;
}

export const newVisitor = (): Visitor => ({
  key: Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join(''),
  seen: {},
});

/** A value in storage. Where a browser allows none, it lasts as long as the page. */
export function kept<Value extends object>(
  storage: 'localStorage' | 'sessionStorage',
  name: string,
  value: Value,
) {
  function read(): Value {
    try {
      value = JSON.parse(window[storage].getItem(name) ?? 'null') ?? value;
    } catch {}
    return value;
  }
  function write(changes: Partial<Value>): void {
    value = { ...read(), ...changes };
    try {
      window[storage].setItem(name, JSON.stringify(value));
    } catch {}
  }
  return { read, write };
}
