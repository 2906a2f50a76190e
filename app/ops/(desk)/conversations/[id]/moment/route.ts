import { z } from 'zod';
import { readQuery, wholeNumber } from '@/lib/api/requests';
import { readMoment } from '@/lib/desk/dossier';
import { staffConversationRoute } from '@/lib/desk/gate';
import { json, refusal } from '@/lib/server/http/responses';

export const GET = staffConversationRoute('operator', async (call, conversation) => {
  const query = readQuery(call.request, z.object({ at: wholeNumber }));
  return query.ok ? json(await readMoment(call, conversation, query.value.at)) : refusal(query);
});
