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
  /** What followed from its files or from a sensitive answer in it, which the core saved as it arrived, and what a turn that gave way had written. */
  followed?: Event[];
  /** The messages of the same burst that came before it. */
  earlier?: Incoming[];
};

/** The log is read only where the message came in an earlier commit than the claim on its turn, or is not alone. */
export async function readIncoming(
  { store, now }: Conversations,
  { conversation, events }: Committed,
  messageId: string,
): Promise<Incoming> {
  const ids = [...(conversation.state.turns[0]?.joined ?? []).map((each) => each.messageId), messageId];
  const isAtHand = ids.length === 1 && ofType(events, 'message-received').length > 0;
  const first = isAtHand
    ? events
    : ((await store.log.readCommand(conversation.id, changeOfMessage(ids[0] ?? ''))) ?? []);
  const caused =
    ids.length > 1
      ? await store.log.read(conversation.id, {
          after: (first[0]?.sequence ?? 1) - 1,
          before: conversation.state.version + 1,
        })
      : first;
  const messages = ofType(caused, 'message-received').filter((each) => ids.includes(each.messageId));
  const received = messages.at(-1);
  if (received) {
    const own = caused.filter(({ change }) => messages.some((each) => each.change === change));
    const files = messages.flatMap((each) => each.files ?? []);
    // A sensitive answer has been told of already, as news.
    const isUntold = (event: Event) =>
      !isEdit(event) ||
      event.actor.kind !== 'traveler' ||
      ('value' in event && filesIn(event.value).length > 0);
    const isEventful = files.length > 0 || messages.length > 1 || own.some(isEdit);
    return {
      ...received,
      files: files.length > 0 ? files : undefined,
      earlier: messages.slice(0, -1),
      followed: isEventful ? own.filter(isUntold) : undefined,
    };
  }
  // Whoever has the link may be reading the reply to news.
  const actor = { kind: 'system', isGuest: conversation.state.hasGuest } as const;
  return { messageId, text: '', sentAt: now(), channel: 'code', actor };
}

/** After a longer pause, a message is not the rest of the last one's sentence. */
const LONGEST_PAUSE_MS = 120_000;

/** The message before a turn's first, if it is recent. A guest's and the traveler's are kept apart. */
export async function readPrevious(
  { store }: Conversations,
  conversationId: string,
  message: Incoming,
): Promise<Incoming | undefined> {
  const { sequence: before, sentAt, actor } = message.earlier?.[0] ?? message;
  if (before === undefined) return undefined;
  const [previous] = ofType(
    await store.log.read(conversationId, { before, types: ['message-received'], limit: 1, latest: true }),
    'message-received',
  );
  if (!previous || Boolean(previous.actor.isGuest) !== Boolean(actor.isGuest)) return undefined;
  const pause = Date.parse(sentAt) - Date.parse(previous.sentAt);
  return pause >= 0 && pause <= LONGEST_PAUSE_MS ? previous : undefined;
}

/** Oldest first. */
export const messagesOf = (message: Incoming): Incoming[] => [...(message.earlier ?? []), message];

/** All that the turn answers, a line for each message. */
export const wholeTextOf = (message: Incoming) =>
  messagesOf(message)
    .flatMap(({ text }) => text || [])
    .join('\n');

/** Otherwise the turn is only there to tell news. */
export const isFromTraveler = (message: Incoming) =>
  wholeTextOf(message) !== '' || message.files !== undefined;
