import { changeOfMessage, type EventOf, ofType } from '@/lib/core/events';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Committed } from '@/lib/store/conversation';

/** What a turn answers. Its text is empty where the server opened the turn, to tell news. */
export type Incoming = Pick<
  EventOf<'message-received'>,
  'messageId' | 'text' | 'sentAt' | 'channel' | 'actor'
> & { sequence?: number };

/** The log is read only where the message came in an earlier commit than the claim on its turn. */
export async function readIncoming(
  { store, now }: Conversations,
  { conversation, events }: Committed,
  messageId: string,
): Promise<Incoming> {
  const [received] = ofType(events, 'message-received');
  if (received) return received;
  const caused = await store.log.readCommand(conversation.id, changeOfMessage(messageId));
  // Whoever has the link may be reading the reply to news.
  const actor = { kind: 'system', isGuest: conversation.state.hasGuest } as const;
  return (
    ofType(caused ?? [], 'message-received')[0] ?? {
      messageId,
      text: '',
      sentAt: now(),
      channel: 'code',
      actor,
    }
  );
}
