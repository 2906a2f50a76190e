import type { KeyboardEvent } from 'react';

/** Safari sends the Enter that ends a composition after it has ended, and marks it only by this code. */
const COMPOSING = 229;

/** Enter, unless it is only choosing among an input method's words. */
const isEnter = ({ key, nativeEvent }: KeyboardEvent) =>
  key === 'Enter' && !nativeEvent.isComposing && nativeEvent.keyCode !== COMPOSING;

export function sendOnEnter(event: KeyboardEvent<HTMLInputElement | HTMLTextAreaElement>): void {
  if (!isEnter(event) || event.shiftKey) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export const TO_SEND = 'Ctrl+Enter or ⌘Enter sends it.';

/** For words that a traveler will read. Whoever thinks that they are in another box ends with a plain Enter, which sends nothing. */
export function sendOnCtrlEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.ctrlKey || event.metaKey) sendOnEnter(event);
}
