'use client';

import { Download } from 'lucide-react';
import Link from 'next/link';
import { titleOf } from '@/components/ops/header';
import { conversationPath, Empty, hrefOf, Page, Pager, Table } from '@/components/ops/page-parts';
import { useCursor } from '@/components/ops/use-cursor';
import { Progress } from '@/components/panels/progress';
import { buttonClasses } from '@/components/ui/button';
import { usePeople } from '@/components/ui/people';
import { Status } from '@/components/ui/status';
import { capitalise } from '@/lib/core/base/prose';
import type { List } from '@/lib/desk/list';
import type { ListQuery } from '@/lib/desk/queries';
import { Filters } from './filters';
import { StartDialog, type StartProps } from './start-dialog';

export function ListPage({
  query,
  list: { rows, total, pages },
  ...starting
}: StartProps & { query: ListQuery; list: List }) {
  const { traveler } = usePeople();
  const body = useCursor<HTMLTableSectionElement>();
  const hasMany = starting.workflows.length > 1;
  const isFiltered = query.q || query.status || query.workflow || query.page > 1;
  const tools = (
    <>
      <a
        href={hrefOf('/ops/conversations.csv', { ...query, page: 1 })}
        download
        className={buttonClasses('tool')}
      >
        <Download /> Export CSV
      </a>
      <StartDialog {...starting} />
    </>
  );
  return (
    <Page title="Conversations" tools={tools}>
      <Filters query={query} workflows={starting.workflows} total={total} />
      {rows.length === 0 ? (
        <Empty title={isFiltered ? 'Nothing matches' : 'No conversations yet'}>
          {isFiltered
            ? 'Every word has to be there, or to begin a word. Try fewer words, or another status.'
            : 'They appear here as people write. You can also start one for someone who phoned.'}
        </Empty>
      ) : (
        <Table
          label="Conversations"
          columns={[
            capitalise(traveler),
            'Reference',
            ...(hasMany ? ['Workflow'] : []),
            'Plan',
            'Status',
            'Progress',
            'Tasks',
            'Changed',
          ]}
        >
          <tbody ref={body} className="whitespace-nowrap">
            {rows.map(({ header, workflow, progress, tasks, age }) => (
              <tr key={header.id} className="relative hover:bg-paper has-focus-visible:bg-lake-soft">
                <td className="max-w-64 truncate">
                  <Link
                    data-row
                    href={conversationPath(header.id)}
                    prefetch={false}
                    aria-label={titleOf(header)}
                    className={`outline-none after:absolute after:inset-0 focus-visible:after:outline-2 focus-visible:after:-outline-offset-2 focus-visible:after:outline-lake ${header.name ? 'font-medium' : 'text-muted'}`}
                  >
                    {header.name ?? 'No name'}
                  </Link>
                </td>
                <td className="tabular-nums text-muted">{header.reference}</td>
                {hasMany && <td>{workflow}</td>}
                <td className="max-w-80 truncate">{header.summary}</td>
                <td>
                  <Status of={header.status} />
                </td>
                <td className="w-56 min-w-52 [&>span>:last-child]:w-26">
                  <Progress {...progress} />
                </td>
                <td className="font-medium tabular-nums text-amber">{tasks || ''}</td>
                <td className="text-muted">{age}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <Pager
        page={query.page}
        pages={pages}
        hrefTo={(page) => hrefOf('/ops/conversations', { ...query, page })}
      />
    </Page>
  );
}
