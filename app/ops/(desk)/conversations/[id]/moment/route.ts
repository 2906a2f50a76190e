import { z } from 'zod';
import { readQuery, wholeNumber } from '@/lib/server/api/requests';
import { json, refusal } from '@/lib/server/api/responses';
import { readMoment } from '@/lib/server/ops/dossier';
import { staffConversationRoute } from '@/lib/server/ops/gate';

export const GET = staffConversationRoute('operator', async (call, conversation) => {
  const query = readQuery(call.request, z.object({ at: wholeNumber }));
  return query.ok ? json(await readMoment(call, conversation, query.value.at)) : refusal(query);
});
