import { addDays, dateIn } from '@/lib/core/calendar';
import { givenValue } from '@/lib/core/contact';
import { markInferred, showDate, showValue } from '@/lib/core/display';
import { isInferred } from '@/lib/core/inferred';
import { type ItemRow, itemRow } from '@/lib/core/views/panels';
import { keptDetailsOf } from '@/lib/core/views/reviews';
import type { Conversations } from '@/lib/runners/conversations';
import { type Face, openAll } from './faces';
import type { StaffCall } from './gate';

const DAYS = 7;

interface SheetRow {
  face: Face;
  cells: string[];
  /** Where each action stands, and what the supplier has if that is not what the cells say. */
  actions: { standing: ItemRow['standing']; kept?: string }[];
}

export interface SheetView {
  workflow: string;
  title: string;
  from: string;
  earlier: string;
  later: string;
  columns: string[];
  actions: string[];
  days: { date: string; title: string; rows: SheetRow[] }[];
}

export const workflowsWithSheet = ({ workflows }: Conversations) =>
  [...workflows.values()].filter(({ sheet }) => sheet);

/** A week of a sheet: the first workflow's that has one, from today, unless others are given. */
export async function readSheet(
  { store, conversations }: StaffCall,
  wanted: { workflow?: string; from?: string },
): Promise<SheetView | undefined> {
  const workflow = workflowsWithSheet(conversations).find(
    ({ id }) => !wanted.workflow || id === wanted.workflow,
  );
  if (!workflow?.sheet) return undefined;
  const today = dateIn(workflow.timeZone, conversations.now());
  const from = wanted.from ?? today;
  const fields = workflow.sheet.columns.flatMap((address) => workflow.fields.get(address) ?? []);
  const actions = [...workflow.actions.values()];
  const dated = await store.desk.dated(workflow.id, from, addDays(from, DAYS - 1));

  const days = Array.from({ length: DAYS }, async (_, offset) => {
    const date = addDays(from, offset);
    const opened = await openAll(
      conversations,
      dated.flatMap((each) => (each.date === date ? each.id : [])),
    );
    const rows = opened.map(({ scene, face }) => ({
      face,
      cells: fields.map((field) => {
        const value = givenValue(scene.state, field);
        return value === undefined
          ? ''
          : markInferred(showValue(field, value, today), isInferred(scene.state, field));
      }),
      actions: actions.map(({ completes }) => ({
        standing: itemRow(scene, completes)[0]?.standing ?? 'retired',
        kept: keptDetailsOf(scene, completes),
      })),
    }));
    return { date, title: `${date === today ? 'Today, ' : ''}${showDate(date, today)}`, rows };
  });
  return {
    workflow: workflow.id,
    title: workflow.sheet.title,
    from,
    earlier: addDays(from, -DAYS),
    later: addDays(from, DAYS),
    columns: fields.map(({ label }) => label),
    actions: actions.map(({ title }) => title),
    days: await Promise.all(days),
  };
}
