import type { Destination } from '@/db/destinations';
import type { Notice } from '@/db/notices';
import type { Choices } from '@/db/notification-schema';
import { TAKEOVER } from '@/lib/core/desk/desk';
import { URGENCIES } from '@/lib/core/desk/tasks';

/** Until a member chooses. Push still needs a browser that they have turned it on in. */
export const USUAL_CHOICES: Choices = { email: ['urgent'], push: ['urgent'] };

export const channelOf = ({ subscription }: Destination) => (subscription ? 'push' : 'email');

/** A task that someone holds is theirs to hear of, unless they leave a traveler waiting in the chat. */
export function isWanted(
  destination: Destination,
  { key, level, repeats, holder, claimedBy }: Notice,
): boolean {
  const { memberId, choices } = destination;
  const isTheirs =
    !claimedBy || (claimedBy === memberId && holder === memberId) || (key === TAKEOVER && repeats > 0);
  return (
    isTheirs &&
    (choices ?? USUAL_CHOICES)[channelOf(destination)].some((urgency) => urgency === URGENCIES[level])
  );
}
