import { useEffectEvent, useLayoutEffect } from 'react';

const TYPING = 'input:not([type=radio], [type=checkbox]), textarea, select';

const PAUSE_MS = 1500;

/** The box that was last typed in, until it is confirmed or left. */
let typing: { box: HTMLElement; at: number } | undefined;

/** A live update can take a box away in mid-sentence. The rest of the sentence must not run as shortcuts. */
function isStrayTyping({ key, timeStamp }: KeyboardEvent, target: HTMLElement): boolean {
  if (target.matches(TYPING)) {
    typing = key === 'Enter' || key === 'Escape' ? undefined : { box: target, at: timeStamp };
    return false;
  }
  if (!typing || typing.box.offsetParent || timeStamp - typing.at > PAUSE_MS) return false;
  typing.at = timeStamp;
  return true;
}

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
    if (isStrayTyping(event, target)) return event.preventDefault();
    if (target.matches(TYPING)) {
      if (key === 'Escape') target.blur();
      return;
    }
    const handler = handlers[key.toLowerCase()];
    if (!handler) return;
    event.preventDefault();
    handler();
  });
  // Before the paint: a digit that is missed would let the words after it run as shortcuts.
  useLayoutEffect(() => {
    const stopTyping = () => {
      typing = undefined;
    };
    const listening = new AbortController();
    document.addEventListener('keydown', handle, listening);
    document.addEventListener('pointerdown', stopTyping, listening);
    return () => listening.abort();
  }, []);
}
