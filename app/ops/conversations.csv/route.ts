import { wordOf } from '@/components/ui/status';
import { conversationRows, csvResponse } from '@/lib/server/ops/csv';
import { staffRoute } from '@/lib/server/ops/gate';
import { filtersOf } from '@/lib/server/ops/listing';
import { listQuery, queryIn } from '@/lib/server/ops/queries';

export const GET = staffRoute('operator', async ({ request, store, conversations }) => {
  const query = listQuery.parse(queryIn(request));
  const { ids } = await store.desk.list(filtersOf(query));
  return csvResponse('conversations', conversationRows(conversations, ids, { only: query.workflow, wordOf }));
});
