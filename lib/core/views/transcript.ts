import { underCurrentNames } from '@/lib/core/adoption/renames';
import type { Actor } from '@/lib/core/base/provenance';
import { changeOfMessage, EDIT_TYPES, type Event, ofType } from '@/lib/core/events';
import type { Attachment } from '@/lib/core/files/events';
import { newsAsMarkdown } from '@/lib/core/requests/requests';
import type { Reply, TurnResult } from '@/lib/core/turns/events';
import { foldStacks } from '@/lib/core/undo/edit-history';
import { type ExhibitView, exhibitsOf, latestExhibits } from './exhibits';
import { type Receipt, receiptOf } from './receipt';
import type { Scene } from './scene';

/** One message or tap, what it changed, and what the concierge said to it. */
export interface Exchange {
  change: string;
  sequence: number;
  at: string;
  /** A takeover, an ending, the reverse of one, or what was masked in a message that gets no reply. */
  notice?: string;
  message?: { id: string; text: string; isSpoken?: true; files?: Attachment[] };
  receipt?: Receipt;
  /** Shown while the reply that will open with it is still being written. */
  news?: string;

  reply?: Pick<Reply, 'text' | 'pages' | 'author' | 'files'> & { exhibits?: ExhibitView[] };
  outcome?: TurnResult['outcome'];
  tookOver?: true;
  reworded?: true;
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
  'pinned',
  'unpinned',
  'taken-over',
  'handed-back',
  'conversation-ended',
  'conversation-reopened',
  ...EDIT_TYPES,
] as const;

/** `tail` is any tail of the log. */
export function transcriptOf(scene: Scene, tail: readonly Event[], viewer: Actor): Exchange[] {
  const events = underCurrentNames(scene.state, tail);
  const stacks = foldStacks(events);
  const latest = latestExhibits(ofType(events, 'reply-sent'));
  const byChange = new Map<string, Event[]>();
  for (const event of events) {
    // A takeover ends turns that are not its own.
    const change = event.type === 'turn-ended' ? changeOfMessage(event.messageId) : event.change;
    byChange.set(change, [...(byChange.get(change) ?? []), event]);
  }

  return [...byChange].flatMap(([change, caused]) => {
    const [message] = ofType(caused, 'message-received');
    // In a call, one utterance can draw several replies.
    const replies = ofType(caused, 'reply-sent');
    const [reply] = replies;
    const end = ofType(caused, 'turn-ended').at(-1);
    // The concierge tells of a supplier's answer itself, in the next exchange.
    const receipt =
      ofType(caused, 'inbox-resolved').length > 0 ? undefined : receiptOf(scene, caused, stacks, viewer);
    const news =
      reply || end ? undefined : newsAsMarkdown(ofType(caused, 'news-delivered')[0]?.news) || undefined;
    const [notice] = caused.flatMap((event) => noticeOf(scene, event) ?? []);
    const [first] = caused;
    if (!first || !(message || reply || receipt || news || notice)) return [];
    return {
      change,
      sequence: first.sequence,
      at: first.at,
      notice,
      message: message && {
        id: message.messageId,
        text: message.text,
        isSpoken: message.channel === 'voice' || undefined,
        files: message.files,
      },
      receipt,
      news,
      reply: reply && {
        text: replies.map(({ text }) => text).join('\n\n'),
        pages: reply.pages,
        author: reply.author,
        files: reply.files,
        exhibits: replies.some(({ exhibits }) => exhibits) ? exhibitsOf(scene, replies, latest) : undefined,
      },
      outcome: end?.outcome ?? (message?.inCall && 'completed'),
      tookOver: end?.tookOver,
      reworded: end?.reworded,
    };
  });
}

function noticeOf({ workflow: { noun } }: Scene, event: Event): string | undefined {
  switch (event.type) {
    case 'message-received':
      return event.notice;
    case 'taken-over':
      return `${event.actor.name ?? 'Someone'} from our team has joined the chat.`;
    case 'handed-back':
      return 'The concierge is answering again.';
    case 'conversation-ended':
      return `This ${noun} was ${event.as}${event.actor.kind === 'traveler' ? '' : ' by our team'}.`;
    case 'conversation-reopened':
      return `This ${noun} was reopened.`;
    default:
      return undefined;
  }
}
