import { Webhook } from 'standardwebhooks';
import type { Work } from '@/lib/core/effects/events';
import { placeInList } from '@/lib/core/lists/addresses';
import type { Delivery, OutboxOptions } from '@/lib/engine/outbox-worker';
import { runWorkflowCode } from '@/lib/engine/workflow-code';
import type { Settings } from '@/lib/server/settings/settings';
import { referenceOf } from '@/lib/store/identifiers';
import { sendEmail } from './send-email';

/** Every address comes from the settings. Nothing that a traveler or a model says can choose a host. */
export function deliverWith(settings: Pick<Settings, 'supplier' | 'mail'>): OutboxOptions['deliver'] {
  return async (delivery) => {
    const { work } = delivery.effect;
    if (work.kind === 'webhook') await sendWebhook(work, delivery, settings.supplier);
    else if (work.kind === 'email') await sendEmail(work, delivery, settings.mail);
    else return runWorkflowCode(delivery);
  };
}

async function sendWebhook(
  work: Work & { kind: 'webhook' },
  delivery: Delivery,
  { url, secret }: Settings['supplier'],
) {
  if (!url || !secret) throw new Error('THROUGHLINE_SUPPLIER_URL is no longer set.');
  const { conversation, effect, idempotencyKey, signal } = delivery;
  const { tag, inboxId } = work;
  // A supplier gets the same keys for every entry of a list, and the entry's id beside them.
  const [action, entry] = work.action.split('.');
  const inputs = Object.fromEntries(
    Object.entries(work.inputs).map(([address, value]) => {
      const place = placeInList(address);
      return [place ? `${place.list}.${place.key}` : address, value];
    }),
  );
  const body = JSON.stringify({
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
  const now = new Date();
  const response = await fetch(url, {
    method: 'POST',
    body,
    signal,
    redirect: 'manual',
    headers: {
      'content-type': 'application/json',
      'idempotency-key': idempotencyKey,
      'webhook-id': idempotencyKey,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(secret).sign(idempotencyKey, now, body),
    },
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`The supplier answered ${response.status}.`);
}
