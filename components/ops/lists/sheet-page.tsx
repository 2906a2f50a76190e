'use client';

import { ChevronLeft, ChevronRight, Download, Printer } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { titleOf } from '@/components/ops/face';
import { conversationPath, hrefOf, Page, Table, Tabs } from '@/components/ops/page-parts';
import { Button, buttonClasses } from '@/components/ui/button';
import { BOX } from '@/components/ui/form';
import { Status } from '@/components/ui/status';
import type { SheetView } from '@/lib/server/ops/sheet';

export function SheetPage({
  sheet,
  workflows,
}: {
  sheet: SheetView;
  workflows: { id: string; title: string }[];
}) {
  const { workflow, title, from, earlier, later, days } = sheet;
  const router = useRouter();
  const hrefFrom = (day: string) => hrefOf('/ops/sheet', { workflow, from: day });
  const columns = ['Traveler', 'Phone', ...sheet.columns, ...sheet.actions];
  const tools = (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      {workflows.length > 1 && (
        <Tabs
          label="Workflow"
          tabs={workflows.map(({ id, title: label }) => ({
            href: hrefOf('/ops/sheet', { workflow: id, from }),
            label,
            isCurrent: id === workflow,
          }))}
        />
      )}
      <Link
        href={hrefFrom(earlier)}
        prefetch={false}
        aria-label="The week before"
        className={buttonClasses('tool')}
      >
        <ChevronLeft />
      </Link>
      <input
        key={from}
        type="date"
        aria-label="First day"
        defaultValue={from}
        className={`${BOX} min-h-8! border-line! py-0!`}
        onBlur={({ target }) => target.value && target.value !== from && router.push(hrefFrom(target.value))}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <Link
        href={hrefFrom(later)}
        prefetch={false}
        aria-label="The week after"
        className={buttonClasses('tool')}
      >
        <ChevronRight />
      </Link>
      <a href={hrefOf('/ops/sheet.csv', { workflow, from })} download className={buttonClasses('tool')}>
        <Download /> Export CSV
      </a>
      <Button look="tool" onClick={() => print()}>
        <Printer /> Print
      </Button>
    </div>
  );
  return (
    <Page title={title} tools={tools}>
      <Table label={title} columns={columns}>
        {days.map(({ date, title: day, rows }) => (
          <tbody key={date} className="whitespace-nowrap print:whitespace-normal print:text-xs">
            <tr className="bg-sand">
              <th scope="rowgroup" colSpan={columns.length} className="py-1.5! font-semibold">
                {day} <span className="ml-2 font-normal text-muted">{rows.length || 'None'}</span>
              </th>
            </tr>
            {rows.map(({ face, cells, actions }) => (
              <tr key={face.id}>
                <td className="max-w-56 truncate">
                  <Link
                    href={conversationPath(face.id)}
                    prefetch={false}
                    className="font-medium text-lake hover:underline"
                  >
                    {titleOf(face)}
                  </Link>
                </td>
                <td className="tabular-nums">{face.phone}</td>
                {sheet.columns.map((column, index) => (
                  <td key={column} className="max-w-56 truncate print:whitespace-normal">
                    {cells[index]}
                  </td>
                ))}
                {actions.map(({ standing, kept }, index) => (
                  <td key={sheet.actions[index]}>
                    <Status of={standing} />
                    {kept && <p className="mt-0.5 text-xs font-medium text-amber">{kept}</p>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </Table>
    </Page>
  );
}
