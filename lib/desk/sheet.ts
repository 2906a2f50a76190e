import { addDays, dateIn } from '@/lib/core/base/calendar';
import { capitalise } from '@/lib/core/base/prose';
import { contactFields, givenValue } from '@/lib/core/forms/contact';
import { markInferred, showDate, showValue } from '@/lib/core/forms/display';
import { isInferred } from '@/lib/core/forms/inferred';
import { needsOf } from '@/lib/core/views/needs';
import { type ItemRow, itemRow } from '@/lib/core/views/panels';
import { supplierWarningOf } from '@/lib/core/views/supplier-warning';
import type { Conversations } from '@/lib/store/commit/conversations';
import { type Cell, cellOf } from './csv';
import type { StaffCall } from './gate';
import { type Header, openAll } from './headers';

const WEEK = 7;

interface SheetRow {
  header: Header;
  cells: string[];
  /** The same for a spreadsheet. */
  values: Cell[];
  needs: string[];
  /** Where each action stands, and what the supplier has if that is not what the cells say. */
  actions: { badge: ItemRow['badge']; label?: string; warning?: string }[];
}

export interface SheetView {
  workflow: string;
  title: string;
  from: string;
  /** A week, or one day. */
  length: number;
  earlier: string;
  later: string;
  /** The heading over the names. */
  who: string;
  columns: string[];
  actions: string[];
  days: { date: string; title: string; rows: SheetRow[] }[];
}

export const workflowsWithSheet = ({ workflows }: Conversations) =>
  [...workflows.values()].filter(({ sheet }) => sheet);

/** A week or a day of a sheet: the first workflow's that has one, from today, unless others are given. */
export async function readSheet(
  { store, conversations }: StaffCall,
  wanted: { workflow?: string; from?: string; days?: '1' },
): Promise<SheetView | undefined> {
  const workflow = workflowsWithSheet(conversations).find(
    ({ id }) => !wanted.workflow || id === wanted.workflow,
  );
  if (!workflow?.sheet) return undefined;
  const today = dateIn(workflow.timeZone, conversations.now());
  const from = wanted.from ?? today;
  const length = wanted.days ? 1 : WEEK;
  // Every row begins with these two.
  const { name, phone } = contactFields(workflow);
  const fields = workflow.sheet.columns
    .flatMap((address) => workflow.fields.get(address) ?? [])
    .filter((field) => field !== name && field !== phone);
  const actions = [...workflow.actions.values()];
  const dated = await store.desk.dated(workflow.id, from, addDays(from, length - 1));

  const days = Array.from({ length }, async (_, offset) => {
    const date = addDays(from, offset);
    const opened = await openAll(
      conversations,
      dated.flatMap((each) => (each.date === date ? each.id : [])),
    );
    const rows = opened.map(({ scene, header }) => ({
      header,
      cells: fields.map((field) => {
        const value = givenValue(scene.state, field);
        return value === undefined
          ? ''
          : markInferred(showValue(field, value, today), isInferred(scene.state, field));
      }),
      values: fields.map((field) => cellOf(scene.state, field)),
      needs: needsOf(scene),
      actions: actions.map((action) => {
        const [row] = itemRow(scene, action.completes);
        return {
          badge: row?.badge ?? 'retired',
          label: row?.label,
          warning: supplierWarningOf(scene, action),
        };
      }),
    }));
    return { date, title: `${date === today ? 'Today, ' : ''}${showDate(date, today)}`, rows };
  });
  return {
    workflow: workflow.id,
    title: workflow.sheet.title,
    from,
    length,
    earlier: addDays(from, -length),
    later: addDays(from, length),
    who: capitalise(workflow.people.traveler),
    columns: fields.map(({ label }) => label),
    actions: actions.map(({ title }) => title),
    days: await Promise.all(days),
  };
}
