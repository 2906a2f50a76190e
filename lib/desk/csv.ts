import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { dateIn, timeIn } from '@/lib/core/base/calendar';
import { capitalise } from '@/lib/core/base/prose';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { ConversationStatus } from '@/lib/core/desk/status';
import { contactFields, givenValue } from '@/lib/core/forms/contact';
import { markInferred, showValue } from '@/lib/core/forms/display';
import { isInferred } from '@/lib/core/forms/inferred';
import { sharedPeople } from '@/lib/core/requests/outcome-words';
import type { State } from '@/lib/core/state';
import { needsOf } from '@/lib/core/views/needs';
import { download } from '@/lib/server/http/responses';
import type { Conversations } from '@/lib/store/commit/conversations';
import { openAll } from './headers';

export type Cell = string | number | undefined;
type Row = Cell[];

/** A cell that a spreadsheet would run as a formula gets an apostrophe in front. The BOM tells Excel that it is UTF-8. */
export function csvResponse(name: string, rows: Iterable<Row> | AsyncIterable<Row>): Response {
  const csv = Readable.from(rows).compose(
    stringify({ escape_formulas: true, quoted_string: true, bom: true, record_delimiter: 'windows' }),
  );
  // Node's and the DOM's types for the same stream differ.
  return download(Readable.toWeb(csv) as ReadableStream, `${name}.csv`, 'text/csv; charset=utf-8');
}

/** Fields of one label share a column across workflows. Conversations are read one at a time, as the file is sent. */
export async function* conversationRows(
  conversations: Conversations,
  ids: readonly string[],
  { only, wordOf }: { only?: string; wordOf: (status: ConversationStatus) => string },
): AsyncGenerator<Row> {
  const workflows = [...conversations.workflows.values()].filter(({ id }) => !only || id === only);
  const headings = [...new Set(workflows.flatMap((workflow) => [...columnsOf(workflow).keys()]))];
  yield [
    'Reference',
    'Workflow',
    'Status',
    capitalise(sharedPeople(workflows).traveler),
    'Last change',
    'Time zone',
    ...headings,
    'Also noted',
  ];
  for (const id of ids) {
    for (const {
      conversation: { updatedAt },
      scene,
      header,
    } of await openAll(conversations, [id])) {
      const { title, timeZone } = scene.workflow;
      const columns = columnsOf(scene.workflow);
      const cells = headings
        .map((heading) => columns.get(heading))
        .map((field) => field && cellOf(scene.state, field));
      const changed = `${dateIn(timeZone, updatedAt)} ${timeIn(timeZone, updatedAt)}`;
      yield [
        header.reference,
        title,
        wordOf(header.status),
        header.name,
        changed,
        timeZone,
        ...cells,
        needsOf(scene).join('; '),
      ];
    }
  }
}

/** By heading. The name has a column already, and a label that two fields share gets their forms' titles. */
function columnsOf(workflow: Workflow): Map<string, Field> {
  const fields = [...workflow.fields.values()].filter((field) => field !== contactFields(workflow).name);
  return new Map(
    fields.map((field) => {
      const isShared = fields.some((other) => other !== field && other.label === field.label);
      return [isShared ? `${field.label} (${workflow.forms.get(field.form)?.title})` : field.label, field];
    }),
  );
}

/** Dates and numbers stay in the form that a spreadsheet sorts and adds. */
export function cellOf(state: State, field: Field): Cell {
  const value = givenValue(state, field);
  if (value !== undefined && isInferred(state, field)) return markInferred(showValue(field, value, ''), true);
  if (value === undefined || typeof value === 'number') return value;
  return field.kind === 'date' ? String(value) : showValue(field, value, '');
}
