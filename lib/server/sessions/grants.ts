import type { LibsqlStore } from '@/db/libsql-store';
import type { Channel } from '@/lib/core/base/provenance';
import { isMessageChange } from '@/lib/core/events';
import type { Conversations } from '@/lib/store/commit/conversations';
import { asSystem, type Scope } from '@/lib/store/conversation';
import { isSignedIn } from '@/lib/store/identifiers';
import type { Commit } from '@/lib/store/store';

type Parts = { store: LibsqlStore; conversations: Conversations };

export const BROWSER_COOKIE = 'throughline_browser';

export const isConversationId = (id: string) => /^[\w-]+$/.test(id);

/** Each of a traveler's devices opens all their conversations. Any other browser needs a grant, and is a guest. */
export async function scopeOf(
  { store: { devices }, conversations }: Parts,
  browser: string,
  conversationId: string,
  channel: Channel,
): Promise<Scope | undefined> {
  if (!isConversationId(conversationId)) return undefined;
  const { workflow = '', isOwner, isGranted } = (await devices.tiesTo(browser, conversationId)) ?? {};
  if (!isOwner && !isGranted) return undefined;
  if (conversations.workflows.get(workflow)?.requireSignIn && !(isOwner && isSignedIn(browser)))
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
    let isUnchecked = false;
    async function check() {
      isUnchecked = false;
      const now = await scopeOf(parts, browser, conversationId, channel).catch(() => {
        // A database that is down has revoked nothing, and the next commit asks again.
        isUnchecked = true;
        return { actor };
      });
      if (isWatching && (!now || (now.actor.isGuest && !actor.isGuest))) onLost();
    }
    const unwatch = parts.conversations.feed.watchClosely(conversationId, (_, commit) => {
      if (isUnchecked || !commit || !isOfTurn(commit)) void check();
    });
    // It may have been lost since the scope was given.
    void check();
    return () => {
      isWatching = false;
      unwatch();
    };
  };
}

/** Access is checked as a message arrives. What its turn then commits changes nobody's. */
const isOfTurn = ({ events }: Commit) =>
  events.every(({ type, change }) => isMessageChange(change) && type !== 'message-received');

/** A commit is what every process hears of, so one that changes nothing has open streams and calls check again. */
export async function announceAccessChange(conversations: Conversations, id: string): Promise<void> {
  await conversations.commit(
    asSystem(id),
    { type: 'record', operations: [] },
    { id: `access-changed:${crypto.randomUUID()}` },
  );
}
