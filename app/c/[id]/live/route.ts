import { NOT_FOUND } from '@/lib/runners/conversations';
import { refusal } from '@/lib/server/api/responses';
import { getRuntime } from '@/lib/server/runtime';
import { travelerScope } from '@/lib/server/session';
import { versionStream } from '@/lib/server/streams';

export async function GET(_: Request, { params }: RouteContext<'/c/[id]/live'>): Promise<Response> {
  const scope = await travelerScope((await params).id, 'panel');
  return scope ? versionStream((await getRuntime()).conversations, scope.conversationId) : refusal(NOT_FOUND);
}
