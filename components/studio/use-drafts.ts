import { useMemo, useSyncExternalStore } from 'react';
import { useKept } from '@/components/ui/use-kept';
import type { SourceFile } from '@/lib/studio/source-files';

/** By file name. */
type Drafts = Record<string, SourceFile | undefined>;

const listeners = new Set<() => void>();
/** What the browser had no room or no permission to store. It lasts as long as the page. */
const unstored = new Map<string, string>();
const warn = (event: BeforeUnloadEvent) => unstored.size > 0 && event.preventDefault();

function subscribe(listener: () => void) {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

function read(key: string): string {
  try {
    return unstored.get(key) ?? localStorage.getItem(key) ?? '{}';
  } catch {
    return '{}';
  }
}

function write(key: string, drafts: Drafts): void {
  const stored = JSON.stringify(drafts);
  try {
    if (stored === '{}') localStorage.removeItem(key);
    else localStorage.setItem(key, stored);
    unstored.delete(key);
  } catch {
    unstored.set(key, stored);
    addEventListener('beforeunload', warn);
  }
  for (const listener of listeners) listener();
}

/** A workflow's unsaved edits. The browser keeps them until they are saved or discarded, wherever its tabs go. */
export function useDrafts(folderId: string) {
  const key = `studio-drafts:${folderId}`;
  const stored = useSyncExternalStore(
    subscribe,
    () => read(key),
    () => '{}',
  );
  const change = (changes: Drafts) => write(key, { ...JSON.parse(read(key)), ...changes });
  // A tab of an earlier release hands its edits over as it is updated.
  useKept<Drafts>('sources', () => undefined, change);
  return [useMemo((): Drafts => JSON.parse(stored), [stored]), change] as const;
}
