import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { givenValue } from '@/lib/core/contact';
import type { Field } from '@/lib/core/definition/workflow';
import { markInferred, showValue } from '@/lib/core/display';
import { isInferred } from '@/lib/core/inferred';
import type { State } from '@/lib/core/state';
import type { Conversations } from '@/lib/runners/conversations';
import { download } from '@/lib/server/api/responses';
import { openAll } from './faces';

type Row = (string | number | undefined)[];

/** A cell that a spreadsheet would run as a formula gets an apostrophe in front. The BOM tells Excel that it is UTF-8. */
export function csvResponse(name: string, rows: Iterable<Row> | AsyncIterable<Row>): Response {
  const csv = Readable.from(rows).compose(
    stringify({ escape_formulas: true, quoted_string: true, bom: true, record_delimiter: 'windows' }),
  );
  // Node's and the DOM's types for the same stream differ.
  return download(Readable.toWeb(csv) as ReadableStream, `${name}.csv`, 'text/csv; charset=utf-8');
}

/** A column for each field of each workflow. Conversations are read one at a time, as the file is sent. */
export async function* conversationRows(
  conversations: Conversations,
  ids: readonly string[],
  only?: string,
): AsyncGenerator<Row> {
  const workflows = [...conversations.workflows.values()].filter(({ id }) => !only || id === only);
  const columns = workflows.flatMap((workflow) =>
    [...workflow.fields.values()].map((field) => ({ workflow, field })),
  );
  yield [
    'Reference',
    'Workflow',
    'Status',
    'Traveler',
    'Last change',
    ...columns.map(({ field }) => field.label),
  ];
  for (const id of ids) {
    for (const { conversation, scene, face } of await openAll(conversations, [id])) {
      const cells = columns.map(({ workflow, field }) =>
        workflow === scene.workflow ? cellOf(scene.state, field) : undefined,
      );
      yield [
        face.reference,
        scene.workflow.title,
        face.standing,
        face.name,
        conversation.updatedAt,
        ...cells,
      ];
    }
  }
}

/** Dates and numbers stay in the form that a spreadsheet sorts and adds. */
function cellOf(state: State, field: Field): Row[number] {
  const value = givenValue(state, field);
  if (value !== undefined && isInferred(state, field)) return markInferred(showValue(field, value, ''), true);
  if (value === undefined || typeof value === 'number') return value;
  return field.kind === 'date' ? String(value) : showValue(field, value, '');
}
