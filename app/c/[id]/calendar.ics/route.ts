import { sceneFor } from '@/lib/runners/guests';
import { referenceOf } from '@/lib/runners/identifiers';
import { download, failure } from '@/lib/server/api/responses';
import { travelerRoute } from '@/lib/server/api/route';
import { calendarFile } from '@/lib/server/calendar-file';

export const GET = travelerRoute(async ({ conversations }, { conversation, scope }) => {
  const { id } = conversation;
  const file = calendarFile(id, await sceneFor(scope.actor, conversations, conversation));
  return file
    ? download(file, `${referenceOf({ id })}.ics`, 'text/calendar; charset=utf-8')
    : failure(404, 'not-found', 'There are no dates to put in a calendar yet.');
});
