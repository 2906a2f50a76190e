import { useEffect, useRef } from 'react';
import { useKeys } from './use-keys';

/**
 * j and k move the focus through a list's `data-row` links, so Enter opens one. When the current
 * row leaves the list and takes the focus with it, the row that took its place gets it.
 */
export function useCursor<List extends HTMLElement>() {
  const list = useRef<List>(null);
  const last = useRef<{ row: HTMLElement; index: number }>(undefined);
  const rows = () => [...(list.current?.querySelectorAll<HTMLElement>('[data-row]') ?? [])];

  function moveTo(index: number) {
    const all = rows();
    all[Math.min(Math.max(index, 0), all.length - 1)]?.focus();
  }

  function remember() {
    const all = rows();
    const row =
      all.find((each) => each === document.activeElement) ?? all.find((each) => each.ariaCurrent === 'true');
    if (row) last.current = { row, index: all.indexOf(row) };
  }

  function step(by: 1 | -1) {
    remember();
    const { row, index = 0 } = last.current ?? {};
    moveTo(row?.isConnected ? rows().indexOf(row) + by : by === 1 ? index : index - 1);
  }

  useKeys({ j: () => step(1), k: () => step(-1) });
  useEffect(() => {
    if (last.current?.row.isConnected === false && document.activeElement === document.body)
      moveTo(last.current.index);
    remember();
  });
  return list;
}
