'use client';

import { ChevronLeft, ChevronRight, Download, Printer } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { hrefOf, Page, Tabs } from '@/components/ops/page-parts';
import { Button, buttonClasses } from '@/components/ui/button';
import { BOX } from '@/components/ui/form';
import type { SheetView } from '@/lib/desk/sheet';
import { SheetTable } from './sheet-table';

export function SheetPage({
  sheet,
  workflows,
}: {
  sheet: SheetView;
  workflows: { id: string; title: string }[];
}) {
  const { workflow, title, from, earlier, later } = sheet;
  const span = sheet.length === 1 ? 'day' : 'week';
  const query = { workflow, from, days: span === 'day' ? 1 : undefined };
  const router = useRouter();
  const hrefFrom = (day: string) => hrefOf('/ops/sheet', { ...query, from: day });
  const tools = (
    <div className="flex flex-wrap items-center gap-2 print:hidden">
      {workflows.length > 1 && (
        <Tabs
          label="Workflow"
          tabs={workflows.map(({ id, title: label }) => ({
            href: hrefOf('/ops/sheet', { ...query, workflow: id }),
            label,
            isCurrent: id === workflow,
          }))}
        />
      )}
      <Tabs
        label="Period"
        tabs={[
          { href: hrefOf('/ops/sheet', { workflow, from }), label: 'Week', isCurrent: span === 'week' },
          {
            href: hrefOf('/ops/sheet', { workflow, from, days: 1 }),
            label: 'Day',
            isCurrent: span === 'day',
          },
        ]}
      />
      <Link
        href={hrefFrom(earlier)}
        prefetch={false}
        aria-label={`The ${span} before`}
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
        aria-label={`The ${span} after`}
        className={buttonClasses('tool')}
      >
        <ChevronRight />
      </Link>
      <a href={hrefOf('/ops/sheet.csv', query)} download className={buttonClasses('tool')}>
        <Download /> Export CSV
      </a>
      <Button look="tool" onClick={() => print()}>
        <Printer /> Print
      </Button>
    </div>
  );
  return (
    <Page title={title} tools={tools}>
      <SheetTable sheet={sheet} />
    </Page>
  );
}
