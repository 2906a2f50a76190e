import { randomBytes } from 'node:crypto';
import { refresh } from 'next/cache';
import { cookies, headers } from 'next/headers';
import { userAgent } from 'next/server';
import type { Channel } from '@/lib/core/base/provenance';
import type { Result } from '@/lib/core/base/refusal';
import { ADDRESS_HEADER, HOLDER_HEADER } from '@/lib/server/front-door';
import { orFault } from '@/lib/server/http/faults';
import { getRuntime } from '@/lib/server/runtime';
import type { Conversation, Scope } from '@/lib/store/conversation';
import { digestOf } from '@/lib/store/identifiers';
import { BROWSER_COOKIE, isConversationId, scopeOf } from './grants';
import type { Holder } from './pass';

/** The longest that browsers keep a cookie. It is renewed with each new trip, link or pairing. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;

/** In the widget a pass stands for the cookie. The front door has checked it. */
async function passHolder(): Promise<Holder | undefined> {
  const holder = (await headers()).get(HOLDER_HEADER);
  return holder ? JSON.parse(decodeURIComponent(holder)) : undefined;
}

export const signedInUser = async () => (await passHolder())?.user;

/** The database holds only a digest of the cookie, so a copy of it can't pass for a browser. */
export async function currentBrowser(): Promise<string | undefined> {
  const secret = (await cookies()).get(BROWSER_COOKIE)?.value;
  return secret ? digestOf(secret) : (await passHolder())?.browser;
}

/** For actions and route handlers, which can set a cookie. */
export async function ensureBrowser(): Promise<string> {
  const holder = await passHolder();
  if (holder) return holder.browser;
  const jar = await cookies();
  const secret = jar.get(BROWSER_COOKIE)?.value || randomBytes(32).toString('base64url');
  const secure = (await headers()).get('x-forwarded-proto') === 'https';
  jar.set(BROWSER_COOKIE, secret, {
    httpOnly: true,
    sameSite: 'lax',
    secure,
    path: '/',
    maxAge: LIFETIME_SECONDS,
  });
  return digestOf(secret);
}

export async function ensureDevice(): Promise<Device> {
  const { browser, os } = userAgent({ headers: await headers() });
  return {
    browser: await ensureBrowser(),
    name: [browser.name ?? 'A browser', os.name].filter(Boolean).join(' on '),
  };
}

/** A browser with no cookie is a traveler who has nothing. */
export async function currentTraveler(): Promise<string> {
  return (await getRuntime()).store.devices.travelerOf((await currentBrowser()) ?? '');
}

/** The gate of every page, action and stream. Someone else's trip looks the same as one that doesn't exist. */
export async function travelerScope(conversationId: unknown, channel: Channel): Promise<Scope | undefined> {
  const browser = await currentBrowser();
  if (!browser || typeof conversationId !== 'string') return undefined;
  return scopeOf(await getRuntime(), browser, conversationId, channel);
}

/** A conversation, and who is reading it. What is shown of it depends on whether the scope is a guest's. */
export interface Visit {
  browser: string;
  scope: Scope;
  conversation: Conversation;
}

export async function visitTo(id: unknown, channel: Channel = 'panel'): Promise<Visit | undefined> {
  const [browser, { conversations }] = [await currentBrowser(), await getRuntime()];
  if (!browser || typeof id !== 'string' || !isConversationId(id)) return undefined;
  // Asked together, they are one request to a server.
  const [scope, conversation] = await Promise.all([travelerScope(id, channel), conversations.load(id)]);
  return scope && conversation && { browser, scope, conversation };
}

export async function forgetBrowser(): Promise<void> {
  // Deleting a cookie has the page rendered again. The widget has none, so it has to ask.
  if (await passHolder()) refresh();
  else (await cookies()).delete(BROWSER_COOKIE);
}

export async function limited<Value>(
  limit: 'messages' | 'changes' | undefined,
  browser: string,
  act: () => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const address = (await headers()).get(ADDRESS_HEADER) ?? '';
  return orFault(async () => {
    const refusal = limit && (await (await getRuntime()).limits.take(limit, { browser, address }));
    return refusal ? { ok: false, refusal } : act();
  });
}

/** A browser, and what its user would call it. */
export interface Device {
  browser: string;
  name: string;
}
