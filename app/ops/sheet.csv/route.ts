import { wordOf } from '@/components/ui/status';
import { csvResponse } from '@/lib/desk/csv';
import { staffRoute } from '@/lib/desk/gate';
import { queryIn, sheetQuery } from '@/lib/desk/queries';
import { readSheet, type Standing } from '@/lib/desk/sheet';
import { failure } from '@/lib/server/http/responses';

const wordStanding = ({ badge, label = wordOf(badge), warning }: Standing) =>
  label + (warning ? `. Check: ${warning}` : '');

export const GET = staffRoute('operator', async (call) => {
  const query = sheetQuery.parse(queryIn(call.request));
  const sheet = await readSheet(call, query);
  if (!sheet) return failure(404, 'not-found', 'No such workflow has a sheet.');
  return csvResponse(`sheet-${sheet.from}`, [
    [
      'Date',
      'Reference',
      sheet.who,
      'Phone',
      ...sheet.columns,
      ...sheet.actions,
      ...sheet.entryActions,
      'Also noted',
    ],
    ...sheet.days.flatMap(({ date, rows }) =>
      rows.map(({ header, values, actions, entryActions, needs }) => [
        date,
        header.reference,
        header.name,
        header.phone,
        ...values,
        ...actions.map(wordStanding),
        ...sheet.entryActions.map((heading) =>
          entryActions
            .flatMap((each) => (each.of === heading ? `${each.entry}: ${wordStanding(each)}` : []))
            .join('; '),
        ),
        needs.join('; '),
      ]),
    ),
  ]);
});
