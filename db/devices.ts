import { and, eq, gt, ne } from 'drizzle-orm';
import { namespaceOfTraveler } from '@/lib/core/memory/memory';
import type { MemoryChange } from '@/lib/store/store';
import { type Connection, orConflict } from './connection';
import { type Erasures, NOTE_ERASURE } from './erasures';
import { memoryWrites } from './memory-rows';
import { devices, pairings } from './schema';
import { type Statement, statement } from './statement';

const BROWSER = 'browser:';

/** The traveler that a browser is until it is paired. */
export const travelerOfBrowser = (browser: string) => BROWSER + browser;

export type Devices = ReturnType<typeof libsqlDevices>;
export type Pairing = typeof pairings.$inferSelect;

interface Joining {
  browser: string;
  name: string;
  now: string;
  /** The traveler that the browser has been so far, whose conversations move. */
  former: string;
  /** What the pairing's traveler gains from that one's memory. */
  memory: MemoryChange;
}

/** Which browsers are one traveler. */
export function libsqlDevices(connection: Connection, erasures: Erasures) {
  return {
    async travelerOf(browser: string): Promise<string> {
      const paired = await connection.json<string>(
        statement`SELECT json_quote(traveler) FROM devices WHERE browser = ${browser}`,
      );
      return paired ?? travelerOfBrowser(browser);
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
    async offer({ traveler, digest, browser, name, expiresAt }: Pairing, now: string): Promise<void> {
      await connection.writes.add([
        statement`DELETE FROM pairings WHERE traveler = ${traveler} OR expires_at <= ${now}`,
        statement`INSERT INTO pairings (traveler, digest, browser, name, expires_at)
          VALUES (${[traveler, digest, browser, name, expiresAt]})`,
      ]);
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
    async pair(pairing: Pairing, { browser, name, now, former, memory }: Joining) {
      const formerNamespace = namespaceOfTraveler(former);
      // Once the pairing is gone this is null, which the column refuses.
      const offered = statement`(SELECT traveler FROM pairings WHERE digest = ${pairing.digest})`;
      const result = await orConflict(
        connection.writes.add([
          statement`INSERT INTO devices (browser, traveler, name, paired_at)
            VALUES (${[pairing.browser, offered, pairing.name, now]})
            ON CONFLICT DO UPDATE SET name = excluded.name, paired_at = coalesce(nullif(paired_at, ''), ${now})`,
          statement`DELETE FROM devices WHERE browser = ${browser}`,
          statement`INSERT INTO devices (browser, traveler, name, paired_at) VALUES (${[browser, offered, name, now]})`,
          statement`DELETE FROM pairings WHERE traveler IN (${[pairing.traveler, former]})`,
          statement`UPDATE conversations SET traveler = ${pairing.traveler} WHERE traveler = ${former}`,
          statement`DELETE FROM memories WHERE namespace = ${formerNamespace}`,
          statement`DELETE FROM memory_versions WHERE namespace = ${formerNamespace}`,
          ...memoryWrites(memory),
          NOTE_ERASURE,
        ]),
      );
      if (result === 'committed') await erasures.afterDelete();
      return result;
    },

    /** Leaves the browser none of the traveler's conversations. Their last device is never removed. */
    async remove(traveler: string, browser: string): Promise<void> {
      const leaving = statement`SELECT browser FROM devices WHERE traveler = ${traveler} AND browser = ${browser}
        AND (SELECT count(*) FROM devices WHERE traveler = ${traveler}) > 1`;
      await connection.writes.add([
        statement`DELETE FROM grants WHERE browser IN (${leaving})
          AND conversation_id IN (SELECT id FROM conversations WHERE traveler = ${traveler})`,
        statement`DELETE FROM pairings WHERE traveler = ${traveler}`,
        ...release(leaving),
      ]);
    },

    /** Forgets all of a traveler's browsers, with the links that they have opened. */
    async erase(traveler: string): Promise<void> {
      const paired = statement`SELECT browser FROM devices WHERE traveler = ${traveler}`;
      const first = traveler.startsWith(BROWSER) ? traveler.slice(BROWSER.length) : undefined;
      await connection.writes.add([
        statement`DELETE FROM grants WHERE browser IN (${paired})
          OR (browser = ${first} AND browser NOT IN (SELECT browser FROM devices))`,
        statement`DELETE FROM pairings WHERE traveler = ${traveler}`,
        ...release(paired),
        NOTE_ERASURE,
      ]);
    },
  };
}

/**
 * Makes each browser a traveler by itself. One whose own id is still that of other devices keeps a bare row
 * with a new id, as without it the browser would be their traveler again.
 */
function release(browsers: Statement): Statement[] {
  const inUse = statement`SELECT 1 FROM devices AS other WHERE other.traveler = ${BROWSER} || devices.browser`;
  return [
    statement`UPDATE devices SET traveler = ${BROWSER} || hex(randomblob(16)), name = '', paired_at = ''
      WHERE browser IN (${browsers})`,
    statement`DELETE FROM devices WHERE paired_at = '' AND NOT EXISTS (${inUse})
      AND NOT EXISTS (SELECT 1 FROM conversations WHERE conversations.traveler = devices.traveler)
      AND NOT EXISTS (SELECT 1 FROM pairings WHERE pairings.traveler = devices.traveler)`,
  ];
}
