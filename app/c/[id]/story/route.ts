import { NOT_FOUND } from '@/lib/runners/conversations';
import { readQuery } from '@/lib/server/api/requests';
import { failure, json, refusal } from '@/lib/server/api/responses';
import { subjectInput } from '@/lib/server/inputs';
import { getRuntime } from '@/lib/server/runtime';
import { ownConversation } from '@/lib/server/session';
import { storyView } from '@/lib/server/traveler-views';

export async function GET(request: Request, { params }: RouteContext<'/c/[id]/story'>): Promise<Response> {
  const conversation = await ownConversation((await params).id);
  if (!conversation) return refusal(NOT_FOUND);
  const query = readQuery(request, subjectInput);
  if (!query.ok) return refusal(query);
  const { conversations } = await getRuntime();
  const story = await storyView(conversations, conversation, query.value);
  return story ? json(story) : failure(404, 'not-found', 'There is no such answer, item or fact.');
}
