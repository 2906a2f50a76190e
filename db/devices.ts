import { and, eq, gt, ne, sql } from 'drizzle-orm';
import { namespaceOfTraveler } from '@/lib/core/memory/memory';
import { isSignedIn } from '@/lib/store/identifiers';
import type { MemoryChange } from '@/lib/store/store';
import { type Connection, orConflict } from './connection';
import {
  BROWSER,
  erasureWrites,
  type Joiner,
  offerWrites,
  type Pairing,
  pairWrites,
  removalWrites,
} from './device-writes';
import { type Erasures, NOTE_ERASURE } from './erasures';
import { memoryWrites, namespaceDeletes } from './memory-rows';
import { conversations, devices, grants, pairings } from './schema';
import { build, prepared } from './statement';

/** The traveler that a browser is until it is paired. */
export const travelerOfBrowser = (browser: string) => (isSignedIn(browser) ? browser : BROWSER + browser);

export type Devices = ReturnType<typeof libsqlDevices>;
export type { Pairing };

interface Joining extends Joiner {
  /** What the pairing's traveler gains from the former one's memory. */
  memory: MemoryChange;
}

const selectTraveler = prepared<{ browser: string }>(({ browser }) =>
  build
    .select({ json: sql`json_quote(${devices.traveler})` })
    .from(devices)
    .where(eq(devices.browser, browser)),
);

const selectTies = prepared<{ browser: string; unpaired: string; id: string }>(
  ({ browser, unpaired, id }) => {
    const paired = build
      .select({ traveler: devices.traveler })
      .from(devices)
      .where(eq(devices.browser, browser));
    const grant = build
      .select({ browser: grants.browser })
      .from(grants)
      .where(and(eq(grants.browser, browser), eq(grants.conversationId, id)));
    return build
      .select({
        json: sql`json_array(${conversations.workflow}, ${conversations.traveler} = coalesce(${paired}, ${unpaired}), exists ${grant})`,
      })
      .from(conversations)
      .where(eq(conversations.id, id));
  },
);

/** Which browsers are one traveler. */
export function libsqlDevices(connection: Connection, erasures: Erasures) {
  return {
    async travelerOf(browser: string): Promise<string> {
      return (await connection.json<string>(selectTraveler({ browser }))) ?? travelerOfBrowser(browser);
    },

    /** All that decides whether a browser may open a conversation, in one read. */
    async tiesTo(browser: string, id: string) {
      const row = await connection.json<[string, number, number]>(
        selectTies({ browser, unpaired: travelerOfBrowser(browser), id }),
      );
      return row && { workflow: row[0], isOwner: row[1] === 1, isGranted: row[2] === 1 };
    },

    of: (traveler: string) =>
      connection.run((db) =>
        db.select().from(devices).where(eq(devices.traveler, traveler)).orderBy(devices.pairedAt),
      ),

    /** For an export: all but the digests. */
    recordsOf: async (traveler: string) => ({
      devices: await connection.run((db) =>
        db
          .select({ name: devices.name, pairedAt: devices.pairedAt })
          .from(devices)
          .where(and(eq(devices.traveler, traveler), ne(devices.pairedAt, '')))
          .orderBy(devices.pairedAt),
      ),
      pairingLinks: await connection.run((db) =>
        db
          .select({ madeOn: pairings.name, expiresAt: pairings.expiresAt })
          .from(pairings)
          .where(eq(pairings.traveler, traveler)),
      ),
    }),

    /** Replaces the traveler's earlier one. */
    async offer(pairing: Pairing, now: string): Promise<void> {
      await connection.writes.add(offerWrites(pairing, now));
    },

    findPairing: (digest: string, now: string): Promise<Pairing | undefined> =>
      connection.run((db) =>
        db
          .select()
          .from(pairings)
          .where(and(eq(pairings.digest, digest), gt(pairings.expiresAt, now)))
          .get(),
      ),

    /** All or nothing. A conflict means that the pairing has been used, or the memory has moved on. */
    async pair(pairing: Pairing, { memory, ...joiner }: Joining) {
      const result = await orConflict(
        connection.writes.add([
          ...pairWrites(pairing, joiner),
          ...namespaceDeletes(namespaceOfTraveler(joiner.former)),
          ...memoryWrites(memory),
          NOTE_ERASURE,
        ]),
      );
      if (result === 'committed') await erasures.afterDelete();
      return result;
    },

    /** Leaves the browser none of the traveler's conversations. Their last device is never removed. */
    async remove(traveler: string, browser: string): Promise<void> {
      await connection.writes.add(removalWrites(traveler, browser));
    },

    /** Forgets all of a traveler's browsers, with the links that they have opened. */
    async erase(traveler: string): Promise<void> {
      await connection.writes.add([...erasureWrites(traveler), NOTE_ERASURE]);
    },
  };
}
