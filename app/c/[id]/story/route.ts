import { NOT_FOUND } from '@/lib/runners/conversations';
import { refusal } from '@/lib/server/api/responses';
import { storyResponse } from '@/lib/server/api/views';
import { getRuntime } from '@/lib/server/runtime';
import { ownConversation } from '@/lib/server/session';

export async function GET(request: Request, { params }: RouteContext<'/c/[id]/story'>): Promise<Response> {
  const conversation = await ownConversation((await params).id);
  return conversation
    ? storyResponse(request, (await getRuntime()).conversations, conversation)
    : refusal(NOT_FOUND);
}
