import { addDays, dateIn } from '@/lib/core/base/calendar';
import { capitalise, midSentence } from '@/lib/core/base/prose';
import { type Action, isList, type Workflow } from '@/lib/core/definition/workflow';
import { contactFields } from '@/lib/core/forms/contact';
import { markInferred, showDate, showEntry } from '@/lib/core/forms/display';
import { entryOf } from '@/lib/core/lists/entries';
import { actionsOf } from '@/lib/core/requests/actions';
import { agreedInputs } from '@/lib/core/requests/requests';
import { needsOf } from '@/lib/core/views/needs';
import { type ItemRow, itemRow } from '@/lib/core/views/panels';
import type { Scene } from '@/lib/core/views/scene';
import { supplierWarningOf } from '@/lib/core/views/supplier-warning';
import type { Conversations } from '@/lib/store/commit/conversations';
import { type Cell, cellOf, shownIn } from './cells';
import type { StaffCall } from './gate';
import { type Header, openAll } from './headers';

const WEEK = 7;

/** Where an action stands, and what the supplier has if that is not what the cells say. */
export interface Standing {
  badge: ItemRow['badge'];
  label?: string;
  warning?: string;
}

interface SheetRow {
  header: Header;
  cells: string[];
  /** The same for a spreadsheet. */
  values: Cell[];
  needs: string[];
  actions: Standing[];
  /** One for each entry that an action is raised for. `of` is among the sheet's `entryActions`. */
  entryActions: (Standing & { of: string; entry: string })[];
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
  entryActions: string[];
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
  const actions = [...workflow.actions.values()].filter(({ each }) => !each);
  const dated = await store.desk.dated(workflow.id, from, addDays(from, length - 1));

  const days = Array.from({ length }, async (_, offset) => {
    const date = addDays(from, offset);
    const opened = await openAll(
      conversations,
      dated.flatMap((each) => (each.date === date ? each.id : [])),
    );
    const rows = opened.map(({ scene, header }) => ({
      header,
      cells: fields.map((field) => shownIn(scene, field, today) ?? ''),
      values: fields.map((field) => cellOf(scene, field)),
      needs: needsOf(scene),
      actions: actions.map((action) => standingOf(scene, action)),
      entryActions: entryActionsOf(scene),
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
    entryActions: [...workflow.actions.values()].flatMap((action) =>
      action.each ? headingOf(workflow, action) : [],
    ),
    days: await Promise.all(days),
  };
}

function standingOf(scene: Scene, action: Action): Standing {
  const [row] = itemRow(scene, action.completes);
  const { badge = 'inapplicable', label } = row ?? {};
  return { badge, label, warning: supplierWarningOf(scene, action) };
}

/** Its title alone may be another action's too. */
const headingOf = ({ fields }: Workflow, { title, each = '' }: Action) =>
  `${title} (${midSentence(fields.get(each)?.label ?? each)})`;

/** An entry that was removed stays for as long as its supplier has it. */
function entryActionsOf(scene: Scene): SheetRow['entryActions'] {
  const { workflow, state, answers, today } = scene;
  return actionsOf(scene).flatMap((action) => {
    const defined = workflow.actions.get(action.entry?.action ?? '');
    const list = workflow.fields.get(action.entry?.list ?? '');
    const sent = agreedInputs(state, action.key);
    if (!action.entry || !defined || !list || !isList(list) || !(sent || action.when(answers))) return [];
    const { address, name, values } = entryOf(state, list, action.entry.id);
    const own = [...list.list.parts.keys()].flatMap((key) => {
      const value = values[key] ?? sent?.[`${address}.${key}`];
      return value === undefined ? [] : [[key, value] as const];
    });
    const isInferred = Object.keys(values).some((key) => state.answers[`${address}.${key}`]?.source.inferred);
    const entry = markInferred(showEntry(list, Object.fromEntries(own), today, name), isInferred);
    return { of: headingOf(workflow, defined), entry, ...standingOf(scene, action) };
  });
}
