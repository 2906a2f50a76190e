import { z } from 'zod';
import { NOT_FOUND } from '@/lib/runners/conversations';
import { readQuery, wholeNumber } from '@/lib/server/api/requests';
import { json, refusal } from '@/lib/server/api/responses';
import { getRuntime } from '@/lib/server/runtime';
import { ownConversation } from '@/lib/server/session';
import { conversationView } from '@/lib/server/traveler-views';

const input = z.object({ pages: wholeNumber.pipe(z.number().min(1).max(10_000)).default(1) });

export async function GET(request: Request, { params }: RouteContext<'/c/[id]/view'>): Promise<Response> {
  const conversation = await ownConversation((await params).id);
  if (!conversation) return refusal(NOT_FOUND);
  const query = readQuery(request, input);
  if (!query.ok) return refusal(query);
  const { conversations } = await getRuntime();
  return json(await conversationView(conversations, conversation, query.value.pages));
}
