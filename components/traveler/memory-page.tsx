'use client';

import { ArrowLeft } from 'lucide-react';
import { MemoryList, ofKinds } from '@/components/memory/memory-list';
import { AddPin, type Controls, explainOwn } from '@/components/memory/memory-tools';
import { Brand } from '@/components/ui/brand';
import { buttonClasses } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';
import { PageLink } from '@/components/ui/page-link';
import type { MemoryRow } from '@/lib/traveler/memory/view';

interface Props extends Pick<Controls, 'change'> {
  rows: MemoryRow[];
  /** The conversation of this browser's own that changed last. */
  latest?: string;
}

const TITLE = 'What we remember';
const pathOf = (id: string) => `/c/${id}`;

export function MemoryPage({ rows, latest, change }: Props) {
  if (!latest)
    return (
      <DeadEnd
        title={TITLE}
        text="Nothing yet. Memory belongs to the browser that begins a conversation, and to devices paired with it. A link doesn’t open it."
      >
        <PageLink href="/" className={buttonClasses('solid')}>
          Go to the start
        </PageLink>
      </DeadEnd>
    );
  const shared = { controls: { change, explain: explainOwn }, pathOf };
  return (
    <div className="mx-auto max-w-3xl px-5 pb-16 sm:px-8">
      <header className="flex h-16 items-center justify-between gap-3 lg:h-24">
        <Brand />
        <PageLink href={pathOf(latest)} className={`shrink-0 ${buttonClasses('quiet')}`}>
          <ArrowLeft /> Back to the chat
        </PageLink>
      </header>
      <main className="space-y-9">
        <div className="space-y-3">
          <h1 className="font-serif text-4xl tracking-tight">{TITLE}</h1>
          <p className="leading-relaxed text-muted">
            This is all that carries over to your next visit, and where each part came from. Our team can see
            it too. You can also{' '}
            <PageLink href="/privacy" className="text-lake underline underline-offset-2">
              download or erase everything
            </PageLink>
            .
          </p>
        </div>
        <MemoryList
          {...shared}
          title="Kept in mind"
          rows={ofKinds(rows, 'pin')}
          empty="Add a note here, or say “remember that…” in the chat."
        >
          <AddPin label="Something to keep in mind" placeholder="We prefer early starts" change={change} />
        </MemoryList>
        <MemoryList
          {...shared}
          title="About you"
          rows={ofKinds(rows, 'fact')}
          empty="Details such as your name are kept here once you give them."
        />
        <MemoryList
          {...shared}
          title="People and places"
          rows={ofKinds(rows, 'entity', 'relation')}
          empty="These are filed when a plan is complete."
        />
        <MemoryList
          {...shared}
          title="Summaries"
          rows={ofKinds(rows, 'document')}
          empty="Each complete plan leaves one."
        />
        <MemoryList
          {...shared}
          title="What happened"
          rows={ofKinds(rows, 'episode')}
          empty="Choices and changes appear here as you make them."
        />
      </main>
    </div>
  );
}
