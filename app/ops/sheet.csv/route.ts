import { wordOf } from '@/components/ui/status';
import { failure } from '@/lib/server/api/responses';
import { csvResponse } from '@/lib/server/ops/csv';
import { staffRoute } from '@/lib/server/ops/gate';
import { queryIn, sheetQuery } from '@/lib/server/ops/queries';
import { readSheet } from '@/lib/server/ops/sheet';

export const GET = staffRoute('operator', async (call) => {
  const query = sheetQuery.parse(queryIn(call.request));
  const sheet = await readSheet(call, query);
  if (!sheet) return failure(404, 'not-found', 'No such workflow has a sheet.');
  return csvResponse(`sheet-${sheet.from}`, [
    ['Date', 'Reference', sheet.who, 'Phone', ...sheet.columns, ...sheet.actions, 'Also noted'],
    ...sheet.days.flatMap(({ date, rows }) =>
      rows.map(({ face, values, actions, needs }) => [
        date,
        face.reference,
        face.name,
        face.phone,
        ...values,
        ...actions.map(
          ({ standing, label = wordOf(standing), warning }) => label + (warning ? `. Check: ${warning}` : ''),
        ),
        needs.join('; '),
      ]),
    ),
  ]);
});
