import { EVENT_FORMAT, type Event } from '@/lib/core/events';
import { readFormat1 } from './format-1';

/**
 * In `events.format`. Format 1 held events of `EVENT_FORMAT` 1 in a compact form, and every later one holds
 * them whole. So this runs one ahead of `EVENT_FORMAT`, which other stores keep and which says only what an event is.
 */
export const STORED_FORMAT = EVENT_FORMAT + 1;

export type EventRow = [format: number, type: string, sequence: number, stored: object];

export const rowOf = (conversationId: string, event: Event) => ({
  conversationId,
  sequence: event.sequence,
  format: STORED_FORMAT,
  type: event.type,
  event: JSON.stringify(event),
});

export function eventOf([format, type, sequence, stored]: EventRow): Event {
  if (format > STORED_FORMAT) throw new Error(`An event has format ${format}, which a newer release wrote.`);
  // Only events are ever stored in the column.
  return (format === 1 ? readFormat1(type, sequence, stored) : stored) as Event;
}
