import { ok, type Result } from '@/lib/core/base/refusal';
import { changeOfMessage } from '@/lib/core/events';
import type { Attachments } from '@/lib/files/attachments';
import type { Conversations } from '@/lib/store/commit/conversations';
import { type Conversation, NOT_FOUND, type Scope } from '@/lib/store/conversation';
import type { Concierge, Outgoing } from './concierge';

export type WithFiles = Omit<Outgoing, 'files'> & { files?: readonly File[]; signal?: AbortSignal };

/** Saves a message with all of its files, or nothing. */
export async function sendWithFiles(
  {
    conversations,
    concierge,
    attachments,
  }: { conversations: Conversations; concierge: Concierge; attachments: Attachments },
  scope: Scope,
  { files = [], signal, ...message }: WithFiles,
  loaded?: Conversation,
): Promise<Result<undefined>> {
  if (files.length === 0) return concierge.send(scope, message, loaded);
  const conversation = await conversations.load(scope.conversationId);
  if (!conversation) return NOT_FOUND;
  // A repeat has to succeed, even where its first time used up the room.
  if (await conversations.store.log.readCommand(conversation.id, changeOfMessage(message.id)))
    return ok(undefined);
  const admitted = await attachments.admit(conversation, files, signal);
  return admitted.ok ? concierge.send(scope, { ...message, files: admitted.value }) : admitted;
}
