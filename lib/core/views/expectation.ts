import { addDays, dateIn, timeIn } from '@/lib/core/base/calendar';
import { openingAt } from '@/lib/core/desk/opening-hours';
import { pausingRequests } from '@/lib/core/desk/pause';
import type { Event } from '@/lib/core/events';
import { waysToReach } from '@/lib/core/forms/contact';
import { showDate } from '@/lib/core/forms/display';
import { openQuestions } from '@/lib/core/turns/questions';
import type { Scene } from './scene';

const HOW_TO_REACH =
  'How can our team reach you if you leave this chat? Send a phone number or an email address.';
const IN_DANGER = 'If anyone is in danger, call the emergency services.';

export const tellHowToGoOn = ({ workflow, state }: Scene) =>
  openQuestions(workflow, state).length > 0
    ? `To go on with your ${workflow.noun} meanwhile, say “carry on”.`
    : '';

/** What the product itself tells a traveler whom these events have passed to the team, whichever model answers. */
export function tellExpectation(scene: Scene, events: readonly Event[]): string {
  const requests = pausingRequests(events);
  if (requests.length === 0) return '';
  const isTrouble = requests.some((request) => request.isTrouble);
  const isReachable = waysToReach(scene.workflow, scene.state).length > 0;
  return [
    isTrouble && 'It is marked as urgent.',
    tellWhen(scene),
    isTrouble && IN_DANGER,
    isReachable ? !isTrouble && tellHowToGoOn(scene) : HOW_TO_REACH,
  ]
    .filter(Boolean)
    .join(' ');
}

export function tellWhen({ workflow: { openingHours, timeZone }, today, now }: Scene): string | undefined {
  if (!openingHours || !now) return undefined;
  const zone = timeZone.includes('/')
    ? `${timeZone.replace(/.*\//, '').replaceAll('_', ' ')} time`
    : timeZone;
  const show = (instant: string) => {
    const date = dateIn(timeZone, instant);
    const day =
      date === today ? 'today' : date === addDays(today, 1) ? 'tomorrow' : `on ${showDate(date, today)}`;
    return `${timeIn(timeZone, instant)} ${day} (${zone})`;
  };
  const opening = openingAt(openingHours, timeZone, now);
  if (opening.isOpen)
    return `Our team is in${opening.until ? ` until ${show(opening.until)}` : ' now'}, and will answer as soon as someone is free.`;
  return opening.from
    ? `Our team is away until ${show(opening.from)}, so expect an answer after that.`
    : 'Our team is away, and I don’t know when they are back.';
}
