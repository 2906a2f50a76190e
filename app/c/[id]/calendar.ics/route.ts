import { download, failure } from '@/lib/server/http/responses';
import { travelerRoute } from '@/lib/server/http/route';
import { sceneFor } from '@/lib/store/guests';
import { referenceOf } from '@/lib/store/identifiers';
import { calendarFile } from '@/lib/traveler/calendar-file';

export const GET = travelerRoute(async ({ conversations }, { conversation, scope }) => {
  const { id } = conversation;
  const file = calendarFile(id, await sceneFor(scope.actor, conversations, conversation));
  return file
    ? download(file, `${referenceOf({ id })}.ics`, 'text/calendar; charset=utf-8')
    : failure(404, 'not-found', 'There are no dates to put in a calendar yet.');
});
