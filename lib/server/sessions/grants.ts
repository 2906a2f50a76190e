import type { LibsqlStore } from '@/db/libsql-store';
import type { Channel } from '@/lib/core/base/provenance';
import type { Conversations } from '@/lib/store/commit/conversations';
import { asSystem, type Scope } from '@/lib/store/conversation';
import { isSignedIn } from '@/lib/store/identifiers';

type Parts = { store: LibsqlStore; conversations: Conversations };

export const BROWSER_COOKIE = 'throughline_browser';

/** Each of a traveler's devices opens all their conversations. Any other browser needs a grant, and is a guest. */
export async function scopeOf(
  { store: { devices, log, access }, conversations }: Parts,
  browser: string,
  conversationId: string,
  channel: Channel,
): Promise<Scope | undefined> {
  if (!/^[\w-]+$/.test(conversationId)) return undefined;
  const isOwner = (await log.conversationsOf(await devices.travelerOf(browser))).includes(conversationId);
  if (!isOwner && !(await access.isGranted(browser, conversationId))) return undefined;
  if (!(isOwner && isSignedIn(browser)) && (await requiresSignIn(conversations, conversationId)))
    return undefined;
  return { conversationId, actor: { kind: 'traveler', isGuest: isOwner ? undefined : true }, channel };
}

/** Such a conversation opens for nobody else: not by a link, even one from before the workflow required it. */
export async function requiresSignIn({ workflows, store }: Conversations, id: string): Promise<boolean> {
  // Most sites have no such workflow, and are spared the read.
  if (![...workflows.values()].some(({ requireSignIn }) => requireSignIn)) return false;
  return workflows.get((await store.log.load(id))?.workflow ?? '')?.requireSignIn !== undefined;
}

/** Calls `onLost` if the browser is shut out, or the traveler's device becomes a guest. Returns what stops watching. */
export type AccessWatch = (onLost: () => void) => () => void;

export function accessWatch(
  parts: Parts,
  browser: string,
  { conversationId, actor, channel }: Scope,
): AccessWatch {
  return (onLost) => {
    let isWatching = true;
    async function check() {
      // A database that is down has revoked nothing, and the next commit asks again.
      const now = await scopeOf(parts, browser, conversationId, channel).catch(() => ({ actor }));
      if (isWatching && (!now || (now.actor.isGuest && !actor.isGuest))) onLost();
    }
    const unwatch = parts.conversations.feed.watch(conversationId, check);
    return () => {
      isWatching = false;
      unwatch();
    };
  };
}

/** A commit is what every process hears of, so one that changes nothing has open streams and calls check again. */
export async function announceAccessChange(conversations: Conversations, id: string): Promise<void> {
  await conversations.commit(
    asSystem(id),
    { type: 'record', operations: [] },
    { id: `access-changed:${crypto.randomUUID()}` },
  );
}
