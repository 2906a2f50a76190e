import { type Event, isEdit, ofType } from '@/lib/core/events';
import type { Lateness } from './events';

export function latenessOf(sentAt: string, recent: readonly Event[]): Lateness {
  const isLater = (instant: string) => Date.parse(instant) > Date.parse(sentAt);
  const later = recent.filter((event) => {
    if (event.type === 'message-received') return isLater(event.sentAt);
    // What a conversation began with is no correction, though it may be later than a relayed first message.
    return (
      isEdit(event) &&
      ['traveler', 'operator'].includes(event.actor.kind) &&
      event.change !== 'start' &&
      isLater(event.at)
    );
  });
  const [first] = later;
  if (!first) return {};
  const reply = ofType(recent, 'reply-sent').findLast(({ sequence }) => sequence < first.sequence);
  return {
    overtakenBy: [...new Set(later.map(({ change }) => change))],
    wasAsked: reply?.question && { ...reply.question, replyId: reply.replyId },
  };
}
