import type { State } from '@/lib/core/state';
import type { Message } from '@/lib/language/message';
import { type Bookings, readBookings } from './bookings';
import { readPicks } from './picks';

/** The answers that a message gives by pointing at what is on show, or by asking to book. */
export function readChoices(message: Message, state: State): Bookings {
  const bookings = readBookings(message, state);
  const picks = readPicks(message).filter(
    ({ clause }) => !bookings.found.some((each) => each.clause === clause),
  );
  return {
    found: [...picks, ...bookings.found],
    spent: [...picks.map(({ clause }) => clause), ...bookings.spent],
  };
}
