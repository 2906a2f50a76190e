import { sceneOf } from '@/lib/core/views/scene';
import { NOT_FOUND } from '@/lib/runners/conversations';
import { referenceOf } from '@/lib/runners/identifiers';
import { failure, refusal } from '@/lib/server/api/responses';
import { calendarFile } from '@/lib/server/calendar-file';
import { getRuntime } from '@/lib/server/runtime';
import { ownConversation } from '@/lib/server/session';

export async function GET(_: Request, { params }: RouteContext<'/c/[id]/calendar.ics'>): Promise<Response> {
  const conversation = await ownConversation((await params).id);
  if (!conversation) return refusal(NOT_FOUND);
  const { id, workflow, state } = conversation;
  const file = calendarFile(id, sceneOf(workflow, state, (await getRuntime()).conversations.now()));
  if (!file) return failure(404, 'not-found', 'There are no dates to put in a calendar yet.');
  return new Response(file, {
    headers: {
      'content-type': 'text/calendar; charset=utf-8',
      'content-disposition': `attachment; filename="${referenceOf(conversation)}.ics"`,
      'cache-control': 'no-store',
    },
  });
}
