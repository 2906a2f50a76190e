import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { titleOf } from '@/components/ops/header';
import { conversationPath, hrefOf, Table } from '@/components/ops/page-parts';
import { Status } from '@/components/ui/status';
import type { SheetView, Standing } from '@/lib/desk/sheet';

/** Nothing is cut short, as the end of a cell may be an allergy. A long word breaks rather than push a column off the paper. */
const CELL = 'max-w-64 align-top wrap-break-word print:max-w-28';

export function SheetTable({ sheet }: { sheet: SheetView }) {
  const { workflow, title, days, length } = sheet;
  const columns = [sheet.who, ...sheet.columns, ...sheet.actions];
  return (
    <Table label={title} columns={columns}>
      {days.map(({ date, title: day, rows }) => (
        <tbody key={date}>
          <tr className="break-after-avoid bg-sand">
            <th scope="rowgroup" colSpan={columns.length} className="py-1.5! font-semibold">
              {day} <span className="ml-2 font-normal text-muted">{rows.length || 'None'}</span>
              {length > 1 && rows.length > 0 && (
                <Link
                  href={hrefOf('/ops/sheet', { workflow, from: date, days: 1 })}
                  prefetch={false}
                  className="ml-4 font-normal text-lake underline print:hidden"
                >
                  Only this day
                </Link>
              )}
            </th>
          </tr>
          {rows.map((row) => (
            <Row key={row.header.id} row={row} sheet={sheet} />
          ))}
        </tbody>
      ))}
    </Table>
  );
}

function Row({ row, sheet }: { row: SheetView['days'][number]['rows'][number]; sheet: SheetView }) {
  const { header, cells, actions, entryActions, needs } = row;
  return (
    <>
      <tr className="break-inside-avoid">
        <td className={CELL}>
          <Link
            href={conversationPath(header.id)}
            prefetch={false}
            className="font-medium text-lake hover:underline"
          >
            {titleOf(header)}
          </Link>
          <p className="whitespace-nowrap tabular-nums">{header.phone}</p>
        </td>
        {sheet.columns.map((column, index) => (
          <td key={column} dir="auto" className={CELL}>
            {cells[index]}
          </td>
        ))}
        {actions.map((standing, index) => (
          <td key={sheet.actions[index]} className={CELL}>
            <ActionStatus {...standing} />
          </td>
        ))}
      </tr>
      {entryActions.map(({ of, entry, ...standing }, index) => (
        <tr key={index} className="break-before-avoid border-t-0!">
          <td colSpan={1 + cells.length + actions.length} className="pt-0! wrap-anywhere">
            <div className="flex flex-wrap items-center gap-x-2">
              <span className="text-muted">{of}:</span> <bdi className="font-medium">{entry}</bdi>
              <ActionStatus {...standing} />
            </div>
          </td>
        </tr>
      ))}
      {needs.length > 0 && (
        <tr className="break-before-avoid border-t-0!">
          <td colSpan={1 + cells.length + actions.length} className="pt-0! wrap-anywhere">
            <span className="text-muted">Also noted:</span>{' '}
            <bdi className="font-medium">{needs.join(' · ')}</bdi>
          </td>
        </tr>
      )}
    </>
  );
}

function ActionStatus({ badge, label, warning }: Standing) {
  return (
    <>
      <Status of={badge} label={label} />
      {warning && (
        <p className="mt-0.5 flex gap-1 text-xs font-medium text-amber">
          <TriangleAlert className="mt-0.5 size-3!" /> {warning}
        </p>
      )}
    </>
  );
}
