import { useSyncExternalStore } from 'react';

export const TEXT_BOX = 'input:not([type=radio], [type=checkbox]), textarea, select';

let isStray = false;
/** The box that was last typed in, until it is confirmed or left. */
let lastBox: HTMLElement | undefined;
const listeners = new Set<() => void>();

function setStray(is: boolean): void {
  isStray = is;
  for (const listener of listeners) listener();
}

/** Before any shortcut. While someone's words are going nowhere, no letter of them may act, nor their spaces press a button. */
function intercept(event: KeyboardEvent): void {
  const { key, target } = event;
  if (target instanceof HTMLElement && target.matches(TEXT_BOX)) {
    lastBox = key === 'Enter' || key === 'Escape' ? undefined : target;
    if (isStray) setStray(false);
    return;
  }
  // A live update can take a box away in mid-sentence.
  if (lastBox && !lastBox.offsetParent && key.length === 1) setStray(true);
  lastBox = undefined;
  if (key === 'Escape' || key === 'Tab') setStray(false);
  if (!isStray || !(key === 'Enter' || isCharacter(event))) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** After every shortcut. A character that none of them took was meant for a box, such as one that has yet to load. */
function noteUntaken(event: KeyboardEvent): void {
  const isInBox = event.target instanceof HTMLElement && event.target.closest(`${TEXT_BOX}, [role=dialog]`);
  if (isCharacter(event) && event.key !== ' ' && !event.defaultPrevented && !isInBox) setStray(true);
}

const isCharacter = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
  key.length === 1 && !ctrlKey && !metaKey && !altKey;

function resume(): void {
  lastBox = undefined;
  setStray(false);
}

function subscribe(listener: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  listeners.add(listener);
  addEventListener('keydown', intercept, { capture: true, signal });
  addEventListener('keydown', noteUntaken, { signal });
  addEventListener('pointerdown', resume, { signal });
  return () => {
    listeners.delete(listener);
    listening.abort();
  };
}

/** For the desk's shell. It pauses the shortcuts from the first stray character until Escape, Tab or a click, and says whether they are. */
export const useStrayTyping = () =>
  useSyncExternalStore(
    subscribe,
    () => isStray,
    () => false,
  );
