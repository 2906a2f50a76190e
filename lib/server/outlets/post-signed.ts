import { Webhook } from 'standardwebhooks';
import type { Delivery } from '@/lib/engine/outbox-worker';

/** Sends a Standard Webhook, and throws unless it is received. */
export async function postSigned(
  { url, secret, name }: { url: string; secret: string; name: string },
  { idempotencyKey, signal }: Delivery,
  payload: { type: string; timestamp: string; data: object },
): Promise<void> {
  const [body, now] = [JSON.stringify(payload), new Date()];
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
  if (!response.ok) throw new Error(`${name} answered ${response.status}.`);
}
