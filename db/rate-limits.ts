import { eq, inArray, lte, sql } from 'drizzle-orm';
import type { Connection } from './connection';
import { rateLimits } from './desk-schema';
import { build, excluded, prepared, statementOf } from './statement';

/** So many points in a window that opens with the first of them. */
export interface Allowance {
  key: string;
  most: number;
  windowMs: number;
}

export type RateLimits = ReturnType<typeof libsqlRateLimits>;

const { key: keyColumn, used, endsAt } = rateLimits;

const addPoints = prepared<{ key: string; points: number; most: number; now: number; end: number }>(
  ({ key, points, most, now, end }) =>
    build
      .insert(rateLimits)
      // Past the allowance this is null, which the column refuses.
      .values({ key, used: sql`case when ${points} <= ${most} then ${points} end`, endsAt: end })
      .onConflictDoUpdate({
        target: keyColumn,
        set: {
          used: sql`case when ${endsAt} <= ${now} then ${points} when ${used} + ${points} <= ${most} then ${used} + ${points} end`,
          endsAt: sql`case when ${endsAt} <= ${now} then ${excluded(endsAt)} else ${endsAt} end`,
        },
      }),
);
const selectEnded = prepared<{ now: number }>(({ now }) =>
  build.select().from(rateLimits).where(lte(endsAt, now)),
);

/** A power cut may cost the latest counts, which is not worth a wait for the disk. */
const UNSYNCED = { needsSync: false };

/** Counts that every process shares. Times are in milliseconds since 1970. */
export function libsqlRateLimits(connection: Connection) {
  return {
    /** Takes the points from every allowance, or from none. Then it says how long it is until they may fit. */
    async take(
      allowances: Allowance[],
      points: number,
      now: number,
    ): Promise<{ waitMs: number } | undefined> {
      const statements = allowances.map(({ key, most, windowMs }) =>
        addPoints({ key, points, most, now, end: now + windowMs }),
      );
      if (await connection.writes.add(statements, UNSYNCED)) return undefined;
      const keys = allowances.map(({ key }) => key);
      const rows = await connection.run((db) => db.select().from(rateLimits).where(inArray(keyColumn, keys)));
      const waits = allowances.map(({ key, most, windowMs }) => {
        const row = rows.find((each) => each.key === key && each.endsAt > now);
        if ((row?.used ?? 0) + points <= most) return 0;
        return row ? row.endsAt - now : windowMs;
      });
      return { waitMs: Math.max(...waits, 1) };
    },

    async giveBack(key: string, points: number): Promise<void> {
      const lowered = build.update(rateLimits).set({ used: sql`max(${used} - ${points}, 0)` });
      await connection.writes.add([statementOf(lowered.where(eq(keyColumn, key)))], UNSYNCED);
    },

    async reset(key: string): Promise<void> {
      const removal = build.delete(rateLimits).where(eq(keyColumn, key));
      await connection.writes.add([statementOf(removal)], UNSYNCED);
    },

    async removeEnded(now: number): Promise<void> {
      // An idle site writes nothing.
      if (await connection.exists(selectEnded({ now })))
        await connection.writes.add(
          [statementOf(build.delete(rateLimits).where(lte(endsAt, now)))],
          UNSYNCED,
        );
    },
  };
}
