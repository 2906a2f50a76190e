import { wordOf } from '@/components/ui/status';
import { conversationRows, csvResponse } from '@/lib/desk/csv';
import { staffRoute } from '@/lib/desk/gate';
import { filtersOf } from '@/lib/desk/list';
import { listQuery, queryIn } from '@/lib/desk/queries';

export const GET = staffRoute('operator', async ({ request, store, conversations }) => {
  const query = listQuery.parse(queryIn(request));
  const { ids } = await store.desk.list(filtersOf(query));
  return csvResponse('conversations', conversationRows(conversations, ids, { only: query.workflow, wordOf }));
});
