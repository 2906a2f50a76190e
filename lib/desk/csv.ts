import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { dateIn, timeIn } from '@/lib/core/base/calendar';
import { capitalise } from '@/lib/core/base/prose';
import type { Field, Workflow } from '@/lib/core/definition/workflow';
import type { ConversationStatus } from '@/lib/core/desk/status';
import { contactFields } from '@/lib/core/forms/contact';
import { sharedPeople } from '@/lib/core/requests/outcome-words';
import { needsOf } from '@/lib/core/views/needs';
import { download } from '@/lib/server/http/responses';
import type { Conversations } from '@/lib/store/commit/conversations';
import { type Cell, cellOf } from './cells';
import { openAll } from './headers';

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
        .map((field) => field && cellOf(scene, field));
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

/** By heading. The name has a column already, and a label that two fields share gets their forms' titles, or else their addresses. */
function columnsOf(workflow: Workflow): Map<string, Field> {
  const { name } = contactFields(workflow);
  // Looked-up options are no answer. The one that was chosen has its own column.
  const fields = [...workflow.fields.values()].filter((field) => field !== name && field.kind !== 'options');
  return new Map(
    fields.map((field) => {
      const twins = fields.filter((other) => other !== field && other.label === field.label);
      const isInSameForm = twins.some(({ form }) => form === field.form);
      const where = isInSameForm ? field.address : workflow.forms.get(field.form)?.title;
      return [twins.length > 0 ? `${field.label} (${where})` : field.label, field];
    }),
  );
}
