import type { Workflow } from '@/lib/core/definition/workflow';
import {
  changeOfMessage,
  type Event,
  type EventOf,
  isEdit,
  isMessageChange,
  ofType,
} from '@/lib/core/events';
import { newsAsMarkdown } from '@/lib/core/requests/requests';
import { asksOfSecret } from './proposals';
import type { Secrets } from './secrets';
import { eventsForGuest } from './withhold';

export const PRIVATE_MESSAGE = '(This message is private, as it changed what we remember.)';
export const PRIVATE_REPLY = '(This reply is private, as it may draw on what we remember.)';

const isPinning = ({ type }: Event) => type === 'pinned' || type === 'unpinned';
const isCarrying = (event: Event) => isEdit(event) && event.source.rememberedFrom && !event.reversal;

/** The events from which a guest's transcript is drawn. */
export function transcriptForGuest(workflow: Workflow, tail: readonly Event[], secrets?: Secrets): Event[] {
  if (!secrets) return [...tail];
  return eventsForGuest(workflow, tail, secrets).flatMap((event): Event | Event[] => {
    if (isPinning(event) || isCarrying(event)) return [];
    if (event.type !== 'message-received' && event.type !== 'reply-sent') return event;
    const exchange = tail.filter(({ change }) => change === event.change);
    if (event.type === 'reply-sent') return replyForGuest(event, exchange, secrets);
    return hasPinned(tail, event.change) ? { ...event, text: PRIVATE_MESSAGE } : event;
  });
}

/** What a message of a burst asks to be remembered is pinned by the turn that it joined. */
function hasPinned(tail: readonly Event[], change: string): boolean {
  if (tail.some((event) => event.change === change && isPinning(event))) return true;
  const joined = ofType(tail, 'turn-ended').find(
    ({ outcome, messageId }) => outcome === 'joined' && changeOfMessage(messageId) === change,
  );
  return joined !== undefined && hasPinned(tail, joined.change);
}

function replyForGuest(reply: EventOf<'reply-sent'>, exchange: Event[], secrets: Secrets): Event {
  const { since, mask } = secrets;
  const isForGuest = exchange.some(({ actor }) => actor.kind === 'traveler' && actor.isGuest);
  const news = newsAsMarkdown(ofType(exchange, 'news-delivered')[0]?.news);
  // It was written from what a guest may read, so a word that happens to match is no secret.
  if (isForGuest && reply.drewOnMemory === false && !news) return reply;

  // A model can put a memory in other words, so where nothing says that it had none, it is taken to have had.
  const isByModel = isMessageChange(reply.change) && !reply.author;
  const mayHaveDrawn = isByModel && since !== undefined && reply.at >= since;
  const isPrivate =
    !isForGuest &&
    (exchange.some((event) => isPinning(event) || isCarrying(event)) ||
      asksOfSecret(reply.question, secrets) ||
      (reply.drewOnMemory ?? mayHaveDrawn));
  if (!isPrivate || !reply.text || reply.text === news) return { ...reply, text: mask(reply.text) };
  return {
    ...reply,
    text: [mask(news), PRIVATE_REPLY].filter(Boolean).join('\n\n'),
    pages: undefined,
    exhibits: undefined,
  };
}
