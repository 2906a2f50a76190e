import { underCurrentNames } from '@/lib/core/adoption/renames';
import { changeOfMessage } from '@/lib/core/events';
import type { Receipt } from '@/lib/core/views/receipt';
import { receiptOf } from '@/lib/core/views/receipt';
import { sceneOf } from '@/lib/core/views/scene';
import { TRANSCRIPT_TYPES } from '@/lib/core/views/transcript';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';

/** What a message changed, as the chat shows it under the message. It is made from the log, whatever the reply says. */
export async function readReceipt(
  { store: { log }, now }: Conversations,
  { id, workflow, state }: Conversation,
  messageId: string,
): Promise<Receipt['lines']> {
  const change = changeOfMessage(messageId);
  const [received] = (await log.readCommand(id, change)) ?? [];
  if (!received) return [];
  const since = await log.read(id, {
    after: received.sequence,
    before: state.version + 1,
    types: TRANSCRIPT_TYPES,
  });
  const caused = underCurrentNames(state, since).filter((event) => event.change === change);
  return receiptOf(sceneOf(workflow, state, now()), caused, new Map(), { kind: 'traveler' })?.lines ?? [];
}
