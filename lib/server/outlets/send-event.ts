import type { HostEvent } from '@/lib/core/effects/events';
import { NEWS_PREFIX, ofType, replyIdOf } from '@/lib/core/events';
import { publicMessage } from '@/lib/core/views/public-message';
import { publicState } from '@/lib/core/views/public-state';
import { sceneOf } from '@/lib/core/views/scene';
import type { Delivery } from '@/lib/engine/outbox-worker';
import type { Settings } from '@/lib/server/settings/settings';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';
import { givenIdOf, referenceOf } from '@/lib/store/identifiers';
import { readReceipt } from '@/lib/store/read-receipt';
import { postSigned } from './post-signed';

/** Sends nothing where the address has been taken away since, or what the event points at is gone. */
export async function sendEvent(
  hostEvent: HostEvent,
  delivery: Delivery,
  receiver: Settings['events'],
  conversations: Conversations,
): Promise<void> {
  const { conversation, effect } = delivery;
  const details = receiver && (await detailsOf(hostEvent, conversation, conversations));
  if (!details) return;
  await postSigned({ ...receiver, name: 'THROUGHLINE_EVENTS_URL' }, delivery, {
    type: hostEvent.type,
    timestamp: ('opensAt' in hostEvent && hostEvent.opensAt) || effect.queuedAt,
    data: {
      conversationId: conversation.id,
      reference: referenceOf(conversation),
      workflow: conversation.workflow.id,
      traveler: givenIdOf(conversation.traveler),
      ...details,
    },
  });
}

async function detailsOf(hostEvent: HostEvent, conversation: Conversation, conversations: Conversations) {
  switch (hostEvent.type) {
    case 'message.created':
      return messageAt(hostEvent.sequence, conversation, conversations);
    case 'approval.requested': {
      const approval = publicState(conversation).approvals.find(({ id }) => id === hostEvent.approvalId);
      return approval && { approval };
    }
    case 'task.opened':
      return { task: { key: hostEvent.key, kind: hostEvent.kind, urgency: hostEvent.urgency } };
    case 'conversation.ready':
      return {};
  }
}

async function messageAt(sequence: number, conversation: Conversation, conversations: Conversations) {
  const { id, workflow, state } = conversation;
  const [reply] = ofType(
    await conversations.store.log.read(id, { after: sequence - 1, limit: 1 }),
    'reply-sent',
  );
  if (!reply) return undefined;
  const message = publicMessage(sceneOf(workflow, state, conversations.now()), reply);
  const inReplyTo = reply.replyId.slice(replyIdOf('').length);
  if (reply.replyId !== replyIdOf(inReplyTo) || inReplyTo.startsWith(NEWS_PREFIX))
    return { message, kind: reply.author ? 'staff' : 'news' };
  return {
    message,
    kind: 'reply',
    inReplyTo,
    receipt: await readReceipt(conversations, conversation, inReplyTo),
  };
}
