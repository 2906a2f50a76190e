import { ECDH } from 'node:crypto';
import { z } from 'zod';
import type { Destination } from '@/db/destinations';
import type { Choices } from '@/db/notification-schema';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { URGENCIES } from '@/lib/core/desk/tasks';
import { printable } from '@/lib/server/http/inputs';
import { channelOf, USUAL_CHOICES } from '@/lib/server/notifications/choices';
import { checkEndpoint } from '@/lib/server/notifications/push-origins';
import type { StaffCall } from './gate';
import { ageOf } from './headers';

export type { Choices };

const MOST_BROWSERS = 10;
const CUT_OFF = 'The server stopped while it was sending, so the last one may not have arrived.';
const NO_DESTINATION = refused('not-found', 'That is no longer on your list.');

export interface DestinationRow {
  id: string;
  label: string;
  /** A browser's, by which it knows itself. */
  endpoint?: string;
  lastSent?: string;
  problem?: string;
  isGone?: boolean;
}

export interface NotificationSettings {
  choices: Choices;
  /** Absent where the site can't send email. */
  mailbox?: DestinationRow;
  browsers: DestinationRow[];
  publicKey: string;
  /** How long an urgent task waits before it is first sent again. */
  againMinutes: number;
  /** Something that they chose has a way to reach them. */
  isOn: boolean;
  /** For the head of every page. */
  warning?: string;
}

export async function readNotifications(call: StaffCall): Promise<NotificationSettings> {
  const { store, settings, conversations, notifier, member } = call;
  const chosen = await store.destinations.choicesOf(member.id);
  const choices = chosen ?? USUAL_CHOICES;
  const all = await store.destinations.of(member.id);
  const rowsOf = (channel: keyof Choices) =>
    all.filter((each) => channelOf(each) === channel).map((each) => rowOf(each, conversations.now()));
  const mailbox = settings.mail && (rowsOf('email')[0] ?? { id: member.id, label: member.email });
  const browsers = rowsOf('push');
  const used: DestinationRow[] = [
    ...(mailbox && choices.email.length > 0 ? [mailbox] : []),
    ...(choices.push.length > 0 ? browsers : []),
  ];
  const failing = used.find(({ problem }) => problem);
  return {
    choices,
    mailbox,
    browsers,
    publicKey: notifier.publicKey,
    againMinutes: Math.ceil((settings.notifications.againSeconds[0] ?? 0) / 60),
    isOn: used.some(({ isGone }) => !isGone),
    warning: failing
      ? `Notifications to ${failing.label} are not getting through.`
      : !mailbox && chosen?.email.length
        ? 'You chose notifications by email, which is not set up on this site.'
        : undefined,
  };
}

function rowOf(destination: Destination, now: string): DestinationRow {
  const { id, label, email, subscription, sentAt, problem, isSending, notBefore, isGone } = destination;
  const age = sentAt && ageOf(sentAt, now);
  return {
    id,
    label: label ?? email,
    endpoint: subscription?.endpoint,
    lastSent: age ? (age === 'now' ? 'just now' : `${age} ago`) : undefined,
    problem: isSending && notBefore <= now ? CUT_OFF : (problem ?? undefined),
    isGone,
  };
}

const urgencies = z.array(z.enum(URGENCIES)).max(URGENCIES.length);
export const choicesInput = z.object({ email: urgencies, push: urgencies });

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, 'prime256v1', 'base64url', 'base64url') === key;
  } catch {
    return false;
  }
}

export const browserInput = z.object({
  label: z.string().trim().min(1).max(60).pipe(printable),
  subscription: z.object({
    endpoint: z.string().max(2000),
    keys: z.object({
      p256dh: z.string().length(87).refine(isPublicKey, 'Expected a P-256 public key'),
      auth: z.string().regex(/^[\w-]{22}$/, 'Expected 16 bytes in base64url'),
    }),
  }),
});

export async function addBrowser(
  { store, settings, member }: StaffCall,
  { subscription, label }: z.infer<typeof browserInput>,
): Promise<Result<undefined>> {
  const objection = checkEndpoint(subscription.endpoint, settings.notifications.pushOrigins);
  if (objection) return refused('policy', objection);
  const others = (await store.destinations.of(member.id)).filter(
    (each) => each.subscription && each.subscription.endpoint !== subscription.endpoint,
  );
  if (others.length >= MOST_BROWSERS)
    return refused('policy', `You have push on in ${MOST_BROWSERS} browsers. Remove one first.`);
  await store.destinations.addBrowser(member.id, subscription, label);
  return ok(undefined);
}

export async function sendTrial(
  { store, notifier, member }: StaffCall,
  id: string,
): Promise<Result<undefined>> {
  await store.destinations.addMailboxes();
  const destination = (await store.destinations.of(member.id)).find((each) => each.id === id);
  if (!destination) return NO_DESTINATION;
  const outcome = await notifier.trial(destination);
  return outcome.is === 'sent' ? ok(undefined) : refused('not-possible', outcome.problem);
}
