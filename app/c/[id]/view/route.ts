import { NOT_FOUND } from '@/lib/runners/conversations';
import { refusal } from '@/lib/server/api/responses';
import { viewResponse } from '@/lib/server/api/views';
import { getRuntime } from '@/lib/server/runtime';
import { ownConversation } from '@/lib/server/session';

export async function GET(request: Request, { params }: RouteContext<'/c/[id]/view'>): Promise<Response> {
  const conversation = await ownConversation((await params).id);
  return conversation
    ? viewResponse(request, (await getRuntime()).conversations, conversation)
    : refusal(NOT_FOUND);
}
