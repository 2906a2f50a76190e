'use client';

import { useEffect, useEffectEvent } from 'react';
import { KEY as KEPT } from '@/components/ui/use-kept';

/** Each tab has a `sessionStorage` of its own. So an erasure leaves a mark for all, and a tab notes the last that it saw. */
const MARK = 'erasure';

export function announceErasure(): void {
  localStorage.setItem(MARK, String(Date.now()));
  // A browser tells only its other tabs.
  dispatchEvent(new StorageEvent('storage', { key: MARK }));
}

export function useErasure(listener: () => void): void {
  const onStorage = useEffectEvent(({ key }: StorageEvent) => key === MARK && listener());
  useEffect(() => {
    const hear = (event: StorageEvent) => onStorage(event);
    addEventListener('storage', hear);
    return () => removeEventListener('storage', hear);
  }, []);
}

export function dropDrafts(ending = ''): void {
  for (const key of Object.keys(sessionStorage))
    if (/^(draft|outbox):/.test(key) && key.endsWith(ending)) sessionStorage.removeItem(key);
}

function catchUp(): void {
  const mark = localStorage.getItem(MARK);
  if (mark === null || mark === sessionStorage.getItem(MARK)) return;
  dropDrafts();
  sessionStorage.removeItem(KEPT);
  sessionStorage.setItem(MARK, mark);
}

/** Comes first on every page, so that a tab which was elsewhere during an erasure restores nothing. */
export function DropDraftsOnErasure() {
  useEffect(catchUp, []);
  useErasure(catchUp);
  return null;
}

/** For the page of a conversation that is gone, whoever erased it or shut this browser out. */
export function DropDrafts() {
  useEffect(() => {
    const id = /\/c\/([\w-]+)/.exec(location.pathname)?.[1];
    if (id) dropDrafts(`:${id}`);
  }, []);
  return null;
}
