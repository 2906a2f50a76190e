import { foldStacks } from '@/lib/core/edit-history';
import { type Actor, EDIT_TYPES, type Event, ofType, type Reply, type TurnResult } from '@/lib/core/events';
import { newsAsMarkdown } from '@/lib/core/requests';
import { type Receipt, receiptOf } from './receipt';
import type { Scene } from './scene';

/** One message or tap, what it changed, and what the concierge said to it. */
export interface Exchange {
  change: string;
  message?: { id: string; text: string };
  receipt?: Receipt;
  /** Shown while the reply that will open with it is still being written. */
  news?: string;
  reply?: Pick<Reply, 'text' | 'pages'>;
  outcome?: TurnResult['outcome'];
  tookOver?: true;
}

export const TRANSCRIPT_TYPES = [
  'message-received',
  'reply-sent',
  'turn-ended',
  'news-delivered',
  'approval-decided',
  'inbox-posted',
  'inbox-resolved',
  'flag-resolved',
  ...EDIT_TYPES,
] as const;

/** `events` is any tail of the log. */
export function transcriptOf(scene: Scene, events: readonly Event[], viewer: Actor): Exchange[] {
  const stacks = foldStacks(events);
  const byChange = new Map<string, Event[]>();
  for (const event of events) byChange.set(event.change, [...(byChange.get(event.change) ?? []), event]);

  return [...byChange].flatMap(([change, caused]) => {
    const [message] = ofType(caused, 'message-received');
    const [reply] = ofType(caused, 'reply-sent');
    const [end] = ofType(caused, 'turn-ended');
    // The concierge tells of a supplier's answer itself, in the next exchange.
    const receipt =
      ofType(caused, 'inbox-resolved').length > 0 ? undefined : receiptOf(scene, caused, stacks, viewer);
    const news = reply ? undefined : newsAsMarkdown(ofType(caused, 'news-delivered')[0]?.news) || undefined;
    if (!message && !reply && !receipt && !news) return [];
    return {
      change,
      message: message && { id: message.messageId, text: message.text },
      receipt,
      news,
      reply: reply && { text: reply.text, pages: reply.pages },
      outcome: end?.outcome,
      tookOver: end?.tookOver,
    };
  });
}
