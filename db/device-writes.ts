import { and, eq, gt, inArray, lte, notExists, notInArray, or, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import { TRAVELER_PREFIX } from '@/lib/store/identifiers';
import { conversations, devices, grants, pairings } from './schema';
import { build, excluded, type Statement, statementOf } from './statement';

export const BROWSER = TRAVELER_PREFIX.browser;

export type Pairing = typeof pairings.$inferSelect;

export interface Joiner {
  browser: string;
  name: string;
  now: string;
  /** The traveler that the browser has been so far, whose conversations move. */
  former: string;
}

const browsersWhere = (condition?: SQL) =>
  build.select({ browser: devices.browser }).from(devices).where(condition);

export const offerWrites = (pairing: Pairing, now: string): Statement[] =>
  [
    build.delete(pairings).where(or(eq(pairings.traveler, pairing.traveler), lte(pairings.expiresAt, now))),
    build.insert(pairings).values(pairing),
  ].map(statementOf);

export function pairWrites(pairing: Pairing, { browser, name, now, former }: Joiner): Statement[] {
  // Once the pairing is gone this is null, which the column refuses.
  const traveler = sql`${build.select({ traveler: pairings.traveler }).from(pairings).where(eq(pairings.digest, pairing.digest))}`;
  return [
    build
      .insert(devices)
      .values({ browser: pairing.browser, traveler, name: pairing.name, pairedAt: now })
      .onConflictDoUpdate({
        target: devices.browser,
        set: {
          name: excluded(devices.name),
          pairedAt: sql`coalesce(nullif(${devices.pairedAt}, ''), ${now})`,
        },
      }),
    build.delete(devices).where(eq(devices.browser, browser)),
    build.insert(devices).values({ browser, traveler, name, pairedAt: now }),
    build.delete(pairings).where(inArray(pairings.traveler, [pairing.traveler, former])),
    build.update(conversations).set({ traveler: pairing.traveler }).where(eq(conversations.traveler, former)),
  ].map(statementOf);
}

export function removalWrites(traveler: string, browser: string): Statement[] {
  const isTheirs = eq(devices.traveler, traveler);
  const leaving = and(isTheirs, eq(devices.browser, browser), gt(build.$count(devices, isTheirs), 1));
  const theirConversations = build
    .select({ id: conversations.id })
    .from(conversations)
    .where(eq(conversations.traveler, traveler));
  return [
    build
      .delete(grants)
      .where(
        and(
          inArray(grants.browser, browsersWhere(leaving)),
          inArray(grants.conversationId, theirConversations),
        ),
      ),
    build.delete(pairings).where(eq(pairings.traveler, traveler)),
    ...release(leaving),
  ].map(statementOf);
}

export function erasureWrites(traveler: string): Statement[] {
  const isTheirs = eq(devices.traveler, traveler);
  const isUnpairedFirst = traveler.startsWith(BROWSER)
    ? and(eq(grants.browser, traveler.slice(BROWSER.length)), notInArray(grants.browser, browsersWhere()))
    : undefined;
  return [
    build.delete(grants).where(or(inArray(grants.browser, browsersWhere(isTheirs)), isUnpairedFirst)),
    build.delete(pairings).where(eq(pairings.traveler, traveler)),
    ...release(isTheirs),
  ].map(statementOf);
}

/**
 * Makes each browser a traveler by itself. One whose own id is still that of other devices keeps a bare row
 * with a new id, as without it the browser would be their traveler again.
 */
function release(which?: SQL) {
  const other = alias(devices, 'other');
  const isUnused = and(
    notExists(
      build
        .select()
        .from(other)
        .where(eq(other.traveler, sql`${BROWSER} || ${devices.browser}`)),
    ),
    notExists(build.select().from(conversations).where(eq(conversations.traveler, devices.traveler))),
    notExists(build.select().from(pairings).where(eq(pairings.traveler, devices.traveler))),
  );
  return [
    build
      .update(devices)
      .set({ traveler: sql`${BROWSER} || hex(randomblob(16))`, name: '', pairedAt: '' })
      .where(inArray(devices.browser, browsersWhere(which))),
    build.delete(devices).where(and(eq(devices.pairedAt, ''), isUnused)),
  ];
}
