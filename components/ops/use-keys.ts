import { useEffect, useEffectEvent } from 'react';

const TYPING = 'input:not([type=radio], [type=checkbox]), textarea, select';

/** Single-key shortcuts. They rest while someone types or a dialog is open, and Escape leaves a box. */
export function useKeys(handlers: Record<string, (() => unknown) | undefined>): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
    if (
      ctrlKey ||
      metaKey ||
      altKey ||
      isComposing ||
      !(target instanceof HTMLElement) ||
      target.closest('[role=dialog]')
    )
      return;
    if (target.matches(TYPING)) {
      if (key === 'Escape') target.blur();
      return;
    }
    const handler = handlers[key.toLowerCase()];
    if (!handler) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    document.addEventListener('keydown', handle);
    return () => document.removeEventListener('keydown', handle);
  }, []);
}
