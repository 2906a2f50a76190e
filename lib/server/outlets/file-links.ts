import { hkdfSync } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { addSeconds } from '@/lib/core/base/calendar';
import { isObject, type Json } from '@/lib/core/base/json';
import { isAttachedFile } from '@/lib/core/files/events';
import type { Settings } from '@/lib/server/settings/settings';
import { siteUrlOf } from '@/lib/server/settings/site-url';
import type { Conversation } from '@/lib/store/conversation';

const DAY = 86_400;
/** A request's deliveries have the same body. One that is retried after this long gets new links, so that they have days left. */
const RENEWED_AFTER = 4 * DAY;
const LIFETIME = 7 * DAY;

export function expiryOf(queuedAt: string, now: string): string {
  const age = Math.max(Date.parse(now) - Date.parse(queuedAt), 0) / 1000;
  return addSeconds(queuedAt, age - (age % RENEWED_AFTER) + LIFETIME);
}

/** The same value, with an address on each file in it. */
export async function withFileLinks(
  value: Json | undefined,
  link: (fileId: string) => Promise<{ url: string; expiresAt: string }>,
): Promise<Json | undefined> {
  if (isAttachedFile(value)) return { ...value, ...(await link(value.id)) };
  if (Array.isArray(value))
    return Promise.all(value.map(async (each) => (await withFileLinks(each, link)) ?? null));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(async ([key, each]) => [key, await withFileLinks(each, link)]);
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * The key comes from a secret that only the database has, so every process has it, and no supplier does. It is
 * the one in the conversation's private link, so replacing that link ends these too.
 */
const keyOf = ({ linkToken }: Conversation) =>
  new Uint8Array(hkdfSync('sha256', linkToken, '', 'file links', 32));

export async function linkTo(
  settings: LinkSettings,
  conversation: Conversation,
  fileId: string,
  expiresAt: string,
) {
  if (!settings.publicUrl && !(settings.port && isLoopback(settings.supplier.url)))
    throw new Error('Set THROUGHLINE_PUBLIC_URL, so that the supplier can fetch the files.');
  const token = await new SignJWT()
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(fileId)
    .setExpirationTime(new Date(expiresAt))
    .sign(keyOf(conversation));
  const path = `/files/${encodeURIComponent(conversation.id)}/${fileId}?token=${token}`;
  return { url: siteUrlOf(settings) + path, expiresAt };
}

export type LinkSettings = Pick<Settings, 'publicUrl' | 'host' | 'port' | 'supplier'>;

const isLoopback = (url = 'about:blank') => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);

export const isLinkTo = (conversation: Conversation, fileId: string, token: string, now: string) =>
  jwtVerify(token, keyOf(conversation), {
    algorithms: ['HS256'],
    subject: fileId,
    currentDate: new Date(now),
  }).then(
    () => true,
    () => false,
  );
