import { useEffectEvent, useLayoutEffect } from 'react';
import { TEXT_BOX } from './stray-typing';

/** With Alt, a Mac gives another character, so the key goes by its place there. */
const nameOf = ({ key, code, altKey }: KeyboardEvent) =>
  altKey ? `Alt+${/^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '')}` : key;

/**
 * Shortcuts such as `j` or `Alt+T`. They rest while someone types or a dialog is open, and Escape leaves a box.
 * A plain key only moves about, as it may be the first letter of a sentence that has missed its box.
 */
export function useKeys(handlers: Record<string, (() => unknown) | undefined>): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, isComposing } = event;
    if (
      ctrlKey ||
      metaKey ||
      isComposing ||
      !(target instanceof HTMLElement) ||
      target.closest('[role=dialog]')
    )
      return;
    if (target.matches(TEXT_BOX)) {
      if (key === 'Escape') target.blur();
      return;
    }
    const handler = handlers[nameOf(event)];
    if (!handler) return;
    event.preventDefault();
    handler();
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    document.addEventListener('keydown', handle, listening);
    return () => listening.abort();
  }, []);
}
