import { generateRequestDetails, type VapidKeys } from 'web-push';
import type { Destination } from '@/db/destinations';
import type { Subscription } from '@/db/notification-schema';
import { clip } from '@/lib/core/base/prose';
import { sendMail } from '@/lib/server/outlets/send-email';
import type { Settings } from '@/lib/server/settings/settings';
import { checkEndpoint } from './push-origins';
import { type Notification, SETTINGS_PATH } from './wording';

/** Only what has surely `failed` is tried again. A browser that is `gone` never is. */
export type Outcome = { is: 'sent' } | { is: 'failed' | 'in-doubt' | 'gone'; problem: string };

export type Senders = Pick<Settings, 'mail' | 'publicUrl' | 'notifications'> & { keys: VapidKeys };

const KEPT_SECONDS = 24 * 3600;
const MOST_PUSH_LINES = 3;
/** The request was on its way when these happened. */
const CUT_OFF = ['UND_ERR_SOCKET', 'ECONNRESET'];

export function send(
  to: Destination,
  notification: Notification,
  senders: Senders,
  signal: AbortSignal,
): Promise<Outcome> {
  return to.subscription
    ? push(to.subscription, to.email, notification, senders, signal)
    : email(to.email, notification, senders, signal);
}

async function email(
  to: string,
  { title, lines }: Notification,
  { mail }: Senders,
  signal: AbortSignal,
): Promise<Outcome> {
  if (!mail) return { is: 'failed', problem: 'Email is not set up on this site.' };
  const text = [...lines, { text: 'Choose what you are told of', path: SETTINGS_PATH }]
    .map(({ text, path }) => `${text}\n${mail.publicUrl}${path}`)
    .join('\n\n');
  let isInDoubt = false;
  const setInDoubt = (value: boolean) => {
    isInDoubt = value;
  };
  try {
    await sendMail(
      { to, subject: title, text },
      { idempotencyKey: crypto.randomUUID(), signal, setInDoubt },
      mail,
    );
    return { is: 'sent' };
  } catch (error) {
    if (isInDoubt)
      return { is: 'in-doubt', problem: 'The mail server did not confirm it, so it may not have arrived.' };
    const reason = signal.aborted ? 'It did not answer in time.' : clip(String(Object(error).message), 300);
    return { is: 'failed', problem: `The mail server did not take it: ${reason}` };
  }
}

async function push(
  subscription: Subscription,
  contact: string,
  { title, lines, path, isUrgent }: Notification,
  { keys, publicUrl, notifications }: Senders,
  signal: AbortSignal,
): Promise<Outcome> {
  // The settings may have changed since the browser was added.
  const objection = checkEndpoint(subscription.endpoint, notifications.pushOrigins);
  if (objection) return { is: 'failed', problem: objection };
  const body = lines
    .slice(0, MOST_PUSH_LINES)
    .map(({ text }) => clip(text, 200))
    .join('\n');
  // Its own `sendNotification` takes no signal, and speaks only HTTPS.
  const request = generateRequestDetails(subscription, JSON.stringify({ title, body, path, isUrgent }), {
    vapidDetails: { ...keys, subject: publicUrl?.startsWith('https:') ? publicUrl : `mailto:${contact}` },
    urgency: isUrgent ? 'high' : 'normal',
    TTL: KEPT_SECONDS,
  });
  try {
    const response = await fetch(request.endpoint, {
      method: request.method,
      headers: request.headers,
      body: new Uint8Array(request.body),
      redirect: 'manual',
      signal,
    });
    await response.body?.cancel();
    if (response.ok) return { is: 'sent' };
    return [404, 410].includes(response.status)
      ? { is: 'gone', problem: 'Its push service no longer knows it. Turn push on again in that browser.' }
      : { is: 'failed', problem: `Its push service answered ${response.status}.` };
  } catch (error) {
    return signal.aborted || CUT_OFF.includes(Object(error).cause?.code)
      ? { is: 'in-doubt', problem: 'Its push service did not confirm it, so it may not have arrived.' }
      : { is: 'failed', problem: 'Its push service could not be reached.' };
  }
}
