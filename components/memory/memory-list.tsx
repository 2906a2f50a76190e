'use client';

import { type ReactNode, useEffect, useId, useRef } from 'react';
import { PageLink } from '@/components/ui/page-link';
import type { MemoryRow } from '@/lib/traveler/memory/view';
import { type Controls, MemoryTools } from './memory-tools';

interface Props {
  title: string;
  rows: MemoryRow[];
  /** What to do where there is nothing. */
  empty: string;
  /** Without them, the list is only read. */
  controls?: Controls;
  pathOf?: (conversationId: string) => string;
  /** Stands between the heading and the rows. */
  children?: ReactNode;
}

/** Memories of one kind, each with its source and the ways to change it. */
export function MemoryList({ title, rows, empty, controls, pathOf, children }: Props) {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const count = useRef(rows.length);
  // A forgotten row takes its dialog with it, and the keyboard's place.
  useEffect(() => {
    if (rows.length < count.current && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
    count.current = rows.length;
  }, [rows.length]);
  return (
    <section aria-labelledby={id} className="min-w-0 space-y-2.5">
      <h2 id={id} ref={heading} tabIndex={-1} className="font-serif text-xl outline-none">
        {title}
      </h2>
      {children}
      {rows.length === 0 ? (
        <p className="rounded-2xl border border-dashed border-line px-4 py-3 text-sm text-muted">{empty}</p>
      ) : (
        <ul className="divide-y divide-line rounded-2xl border border-line bg-card">
          {rows.map((row) => (
            <li key={row.id} className="space-y-1 px-4 py-3">
              <div className="flex flex-wrap items-baseline justify-between gap-x-4">
                <p className="min-w-0 flex-1 basis-48">
                  <span className="font-medium">{row.title}</span>{' '}
                  {row.detail && <span className="text-sm text-muted">{row.detail}</span>}
                </p>
                {controls && <MemoryTools row={row} controls={controls} />}
              </div>
              {row.warning && <p className="text-sm text-amber">{row.warning}</p>}
              <p className="text-xs text-muted">
                {row.source}
                {row.quote && ` · “${row.quote}”`}
                {row.conversation && pathOf && (
                  <>
                    {' · '}
                    <PageLink
                      href={pathOf(row.conversation.id)}
                      className="whitespace-nowrap text-lake underline underline-offset-2"
                    >
                      {row.conversation.reference}
                    </PageLink>
                  </>
                )}
              </p>
              {row.body && (
                <details className="text-sm">
                  <summary className="cursor-pointer py-1 text-lake">Read it</summary>
                  <p className="whitespace-pre-wrap rounded-xl bg-sand p-3 leading-relaxed">{row.body}</p>
                </details>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export const ofKinds = (rows: MemoryRow[], ...kinds: MemoryRow['kind'][]) =>
  kinds.flatMap((kind) => rows.filter((row) => row.kind === kind));
