import { Flame, Hourglass, Inbox } from 'lucide-react';
import Link from 'next/link';
import { titleOf } from '@/components/ops/header';
import { Empty, hrefOf, LABEL, Pager, Tabs } from '@/components/ops/page-parts';
import { useCursor } from '@/components/ops/use-cursor';
import { usePeople } from '@/components/ui/people';
import { capitalise } from '@/lib/core/base/prose';
import { TASK_KINDS } from '@/lib/core/desk/tasks';
import type { QueueQuery } from '@/lib/desk/queries';
import type { Queue, QueueRow } from '@/lib/desk/queue';
import { KINDS } from './kinds';

const VIEWS = [
  [undefined, 'Open'],
  ['mine', 'Mine'],
  ['unclaimed', 'Unclaimed'],
  ['snoozed', 'Snoozed'],
] as const;

const URGENCIES = {
  urgent: (
    <>
      <Flame className="size-3.5! text-danger" /> Urgent
    </>
  ),
  normal: (
    <>
      <Inbox className="size-3.5!" /> To do
    </>
  ),
  waiting: (
    <>
      <Hourglass className="size-3.5!" /> Waiting on others
    </>
  ),
};

export function QueueList({
  query,
  queue: { rows, counts, pages },
  openKey,
}: {
  query: QueueQuery;
  queue: Queue;
  openKey?: string;
}) {
  const { supplier } = usePeople();
  const list = useCursor<HTMLUListElement>();
  const hrefWith = (changes: Partial<QueueQuery>) => hrefOf('/ops', { ...query, ...changes });
  const filter = (changes: Partial<QueueQuery>) =>
    hrefWith({ ...changes, page: 1, task: undefined, of: undefined });
  const kinds = TASK_KINDS.filter((kind) => counts[kind] || kind === query.kind);
  return (
    <>
      <div className="space-y-1.5 border-b border-line p-2.5">
        <Tabs
          label="Whose"
          tabs={VIEWS.map(([view, label]) => ({
            href: filter({ view }),
            label,
            isCurrent: view === query.view,
          }))}
        />
        <Tabs
          label="Kind"
          className="text-xs! [&>a]:px-2"
          tabs={[
            { href: filter({ kind: undefined }), label: 'All', isCurrent: !query.kind },
            ...kinds.map((kind) => ({
              href: filter({ kind }),
              label: kind === 'supplier' ? `${capitalise(supplier)}s` : KINDS[kind].label,
              count: counts[kind] ?? 0,
              isCurrent: kind === query.kind,
            })),
          ]}
        />
      </div>
      <div className="relative flex-1 overflow-y-auto">
        {rows.length === 0 && (
          <Empty
            title={query.view || query.kind || query.page > 1 ? 'Nothing here' : 'Nothing needs a person'}
          >
            Flags, supplier requests, questions and follow-ups appear here by themselves.
          </Empty>
        )}
        <ul ref={list} aria-label="Tasks">
          {rows.map((row, index) => {
            const key = `${row.header.id} ${row.key}`;
            return (
              <li key={key}>
                {row.urgency !== rows[index - 1]?.urgency && (
                  <h2 className={`flex items-center gap-1.5 border-b border-line bg-sand px-4 py-1 ${LABEL}`}>
                    {URGENCIES[row.urgency]}
                  </h2>
                )}
                <Row
                  row={row}
                  href={hrefWith({ of: row.header.id, task: row.key })}
                  isOpen={key === openKey}
                />
              </li>
            );
          })}
        </ul>
        <Pager page={query.page} pages={pages} hrefTo={(page) => hrefWith({ page })} />
      </div>
    </>
  );
}

function Row({
  row: { kind, title, detail, header, date, age, claimedBy },
  href,
  isOpen,
}: {
  row: QueueRow;
  href: string;
  isOpen: boolean;
}) {
  const { icon: Icon } = KINDS[kind];
  return (
    <Link
      data-row
      href={href}
      prefetch={false}
      scroll={false}
      aria-current={isOpen || undefined}
      className="flex gap-2.5 border-b border-line px-4 py-2 text-sm -outline-offset-2 hover:bg-card aria-[current]:bg-lake-soft"
    >
      <Icon className="mt-0.5 text-muted" />
      <span className="min-w-0 flex-1">
        <span className="flex gap-2">
          <span className="flex-1 truncate font-medium">{title}</span>
          <span className="shrink-0 text-xs text-muted">{age}</span>
        </span>
        <span className="block truncate text-xs">{detail}</span>
        <span className="flex gap-2 text-xs text-muted">
          <span className="flex-1 truncate">
            {titleOf(header)}
            {date && ` · ${date}`}
          </span>
          {claimedBy && (
            <span className="max-w-28 truncate font-medium text-lake">
              <span className="sr-only">Claimed by </span>
              {claimedBy}
            </span>
          )}
        </span>
      </span>
    </Link>
  );
}
