import type { Channel } from '@/lib/core/events';
import type { Scope } from '@/lib/runners/conversations';
import type { Store } from '@/lib/runners/store';
import { travelerOfBrowser } from './privacy';

export const BROWSER_COOKIE = 'throughline_browser';

/** A browser that was granted a conversation and did not begin it is a guest there. */
export async function scopeOf(
  { access, log }: Store,
  browser: string,
  conversationId: string,
  channel: Channel,
): Promise<Scope | undefined> {
  if (!/^[\w-]+$/.test(conversationId) || !(await access.isGranted(browser, conversationId)))
    return undefined;
  const isOwner = (await log.conversationsOf(travelerOfBrowser(browser))).includes(conversationId);
  return { conversationId, actor: { kind: 'traveler', isGuest: isOwner ? undefined : true }, channel };
}
