import type { Work } from '@/lib/core/effects/events';
import { placeInList } from '@/lib/core/lists/addresses';
import type { Delivery, OutboxOptions } from '@/lib/engine/outbox-worker';
import { runWorkflowCode } from '@/lib/engine/workflow-code';
import type { Settings } from '@/lib/server/settings/settings';
import type { Conversations } from '@/lib/store/commit/conversations';
import { referenceOf } from '@/lib/store/identifiers';
import { expiryOf, type LinkSettings, linkTo, withFileLinks } from './file-links';
import { postSigned } from './post-signed';
import { sendEmail } from './send-email';
import { sendEvent } from './send-event';

/** Every address comes from the settings. Nothing that a traveler or a model says can choose a host. */
export function deliverWith(
  settings: LinkSettings & Pick<Settings, 'events' | 'mail'>,
  conversations: () => Conversations,
): OutboxOptions['deliver'] {
  return async (delivery) => {
    const { work } = delivery.effect;
    if (work.kind === 'webhook') await sendWebhook(work, delivery, settings, conversations().now());
    else if (work.kind === 'event')
      await sendEvent(work.hostEvent, delivery, settings.events, conversations());
    else if (work.kind === 'email') await sendEmail(work, delivery, settings.mail);
    else return runWorkflowCode(delivery);
  };
}

async function sendWebhook(
  work: Work & { kind: 'webhook' },
  delivery: Delivery,
  settings: LinkSettings,
  now: string,
) {
  const { url, secret } = settings.supplier;
  if (!url || !secret) throw new Error('THROUGHLINE_SUPPLIER_URL is no longer set.');
  const { conversation, effect } = delivery;
  const { tag, inboxId } = work;
  // A supplier gets the same keys for every entry of a list, and the entry's id beside them.
  const [action, entry] = work.action.split('.');
  const link = (fileId: string) => linkTo(settings, conversation, fileId, expiryOf(effect.queuedAt, now));
  const inputs = Object.fromEntries(
    await Promise.all(
      Object.entries(work.inputs).map(async ([address, value]) => {
        const place = placeInList(address);
        return [place ? `${place.list}.${place.key}` : address, await withFileLinks(value, link)];
      }),
    ),
  );
  await postSigned({ url, secret, name: 'The supplier' }, delivery, {
    type: 'action.requested',
    timestamp: effect.queuedAt,
    data: {
      conversationId: conversation.id,
      itemId: inboxId,
      reference: referenceOf(conversation),
      workflow: conversation.workflow.id,
      action,
      entry,
      tag,
      inputs,
    },
  });
}
