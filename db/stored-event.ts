import { EVENT_FORMAT, type Event, isEdit } from '@/lib/core/events';

/** An edit's source nearly always has the event's own actor, channel and time, which are then stored once. */
export function pack(event: Event): string {
  if (!isEdit(event)) return JSON.stringify(event);
  const { actor, channel, at, ...rest } = event.source;
  const isOwn =
    at === event.at && channel === event.channel && JSON.stringify(actor) === JSON.stringify(event.actor);
  return JSON.stringify(isOwn ? { ...event, source: rest } : event);
}

export function unpack([format, event]: [number, Event]): Event {
  if (format > EVENT_FORMAT) throw new Error(`An event has format ${format}, which a newer release wrote.`);
  if (isEdit(event) && !event.source.at)
    Object.assign(event.source, { actor: event.actor, channel: event.channel, at: event.at });
  return event;
}
