import { changeOfMessage, type Event, type EventOf, isEdit, ofType } from '@/lib/core/events';
import { filesIn } from '@/lib/core/files/files';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Committed } from '@/lib/store/conversation';

/** What a turn answers. Its text is empty where it has only files, or the server opened the turn to tell news. */
export type Incoming = Pick<
  EventOf<'message-received'>,
  'messageId' | 'text' | 'files' | 'sentAt' | 'channel' | 'actor'
> & {
  sequence?: number;
  /** What followed from its files or from a sensitive answer in it, which the core saved as it arrived. */
  followed?: Event[];
};

/** The log is read only where the message came in an earlier commit than the claim on its turn. */
export async function readIncoming(
  { store, now }: Conversations,
  { conversation, events }: Committed,
  messageId: string,
): Promise<Incoming> {
  const caused =
    ofType(events, 'message-received').length > 0
      ? events
      : ((await store.log.readCommand(conversation.id, changeOfMessage(messageId))) ?? []);
  const [received] = ofType(caused, 'message-received');
  // A sensitive answer has been told of already, as news.
  const isUntold = (event: Event) => !isEdit(event) || ('value' in event && filesIn(event.value).length > 0);
  if (received)
    return received.files || caused.some(isEdit)
      ? { ...received, followed: caused.filter(isUntold) }
      : received;
  // Whoever has the link may be reading the reply to news.
  const actor = { kind: 'system', isGuest: conversation.state.hasGuest } as const;
  return { messageId, text: '', sentAt: now(), channel: 'code', actor };
}

/** Otherwise the turn is only there to tell news. */
export const isFromTraveler = ({ text, files }: Incoming) => text !== '' || files !== undefined;
