import { z } from 'zod';
import type { LinkKind } from '@/db/links';
import type { Runtime } from '@/lib/server/runtime';
import { announceAccessChange, requiresSignIn, scopeOf } from '@/lib/server/sessions/grants';
import type { Scope } from '@/lib/store/conversation';
import { isSignedIn, linkPathOf, newLinkToken } from '@/lib/store/identifiers';

type Parts = Pick<Runtime, 'store' | 'conversations'>;

export const linkChange = z.discriminatedUnion('type', [
  z.object({ type: z.literal('share') }),
  z.object({ type: z.literal('revoke'), link: z.enum(['private', 'share']) }),
]);
export type LinkChange = z.infer<typeof linkChange>;

export interface Visited {
  /** How many browsers, the traveler's own apart, came by the link. */
  visitors: number;
}

/**
 * What a reader may know of a conversation's links. A guest gets only the one that they came by.
 * A `url` is a path where the site has no public address.
 */
export type Sharing =
  | { isGuest: true; url?: string }
  | { isGuest: false; isSignedIn?: true; private: Visited; share?: Visited & { url: string } };

/** Lets a browser in by a link, and returns the conversation's id. */
export async function openLink(
  { store, conversations }: Parts,
  token: string,
  browserOf: () => Promise<string>,
): Promise<string | undefined> {
  const { id, traveler } = (await store.links.find(token)) ?? {};
  if (!id || (await requiresSignIn(conversations, id))) return undefined;
  const browser = await browserOf();
  if ((await store.devices.travelerOf(browser)) === traveler) return id;
  await store.links.admit(browser, token);
  const scope = await scopeOf({ store, conversations }, browser, id, 'panel');
  // From here on someone else can change it, so nothing more is carried into it from memory.
  if (scope) await conversations.commit(scope, { type: 'record', operations: [] }, { id: 'link-opened' });
  return id;
}

export async function sharingOf(
  { store, conversations }: Parts,
  browser: string,
  { conversationId, actor }: Scope,
  origin = '',
): Promise<Sharing | undefined> {
  const tokens = await store.links.tokensOf(conversationId);
  if (!tokens || (await requiresSignIn(conversations, conversationId))) return undefined;
  const urlOf = (linkToken: string) => origin + linkPathOf({ linkToken });
  if (actor.isGuest) {
    const grant = (await store.links.visitorsOf(conversationId)).find((each) => each.browser === browser);
    const token = grant && tokens[grant.link];
    return { isGuest: true, url: token ? urlOf(token) : undefined };
  }
  const visitors = await visitorsOf(store, await store.devices.travelerOf(browser), conversationId);
  return {
    isGuest: false,
    isSignedIn: isSignedIn(browser) || undefined,
    private: { visitors: visitors.private },
    share: tokens.share ? { url: urlOf(tokens.share), visitors: visitors.share } : undefined,
  };
}

/** For an export, which may be passed on, and so has no link's secret. */
export async function linksOf(store: Parts['store'], traveler: string, id: string) {
  const isShared = Boolean((await store.links.tokensOf(id))?.share);
  return { isShared, visitors: await visitorsOf(store, traveler, id) };
}

/** The traveler's own devices can have grants too: from before they were paired, or from an earlier release. */
async function visitorsOf(
  store: Parts['store'],
  traveler: string,
  id: string,
): Promise<Record<LinkKind, number>> {
  const counts = { private: 0, share: 0 };
  for (const { browser, link } of await store.links.visitorsOf(id))
    if ((await store.devices.travelerOf(browser)) !== traveler) counts[link]++;
  return counts;
}

export async function changeLink(
  { store, conversations }: Parts,
  id: string,
  change: LinkChange,
): Promise<void> {
  if (change.type === 'share') return store.links.share(id, newLinkToken());
  await store.links.revoke(id, change.link, newLinkToken());
  await announceAccessChange(conversations, id);
}
