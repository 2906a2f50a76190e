import { and, eq, exists, getTableColumns, isNotNull, lt, lte, notExists, sql } from 'drizzle-orm';
import { digestOf } from '@/lib/store/identifiers';
import { type Connection, ignoreConstraint } from './connection';
import {
  type Choices,
  destinations,
  notices,
  notificationChoices,
  type Subscription,
} from './notification-schema';
import { account, user } from './staff-schema';
import { build } from './statement';

type Row = typeof destinations.$inferSelect;
export type Destination = Row & { email: string; choices: Choices | null; latest: number };
export type Destinations = ReturnType<typeof libsqlDestinations>;

/** A new destination starts here, so it is told nothing of the past. */
const latest = sql<number>`(SELECT coalesce(max(${notices.number}), 0) FROM ${notices})`;

export function libsqlDestinations(connection: Connection) {
  const select = (where: ReturnType<typeof and>): Promise<Destination[]> =>
    connection.run((db) =>
      db
        .select({
          ...getTableColumns(destinations),
          email: user.email,
          choices: notificationChoices.choices,
          latest,
        })
        .from(destinations)
        .innerJoin(user, eq(user.id, destinations.memberId))
        .leftJoin(notificationChoices, eq(notificationChoices.memberId, user.id))
        .where(where),
    );

  return {
    of: (memberId: string) => select(eq(destinations.memberId, memberId)),

    /** Those that have notices to read, and need not wait. */
    behind: (now: string) =>
      select(
        and(
          lt(destinations.toldUpTo, latest),
          lte(destinations.notBefore, now),
          eq(destinations.isGone, false),
        ),
      ),

    /** One for each member who has joined. It has the member's own id. */
    async addMailboxes(): Promise<void> {
      const hasJoined = exists(
        build.select({ id: account.id }).from(account).where(eq(account.userId, user.id)),
      );
      const hasNone = notExists(
        build.select({ id: destinations.id }).from(destinations).where(eq(destinations.id, user.id)),
      );
      const members = await connection.run((db) =>
        db.select({ id: user.id }).from(user).where(and(hasJoined, hasNone)),
      );
      for (const { id } of members)
        await connection
          .run((db) => db.insert(destinations).values({ id, memberId: id, toldUpTo: latest }))
          .catch(ignoreConstraint);
    },

    /** A browser belongs to whoever last turned it on. */
    async addBrowser(memberId: string, subscription: Subscription, label: string): Promise<void> {
      const fresh = {
        memberId,
        subscription,
        label,
        toldUpTo: latest,
        failures: 0,
        problem: null,
        isGone: false,
      };
      await connection.run((db) =>
        db
          .insert(destinations)
          .values({ id: digestOf(subscription.endpoint), ...fresh })
          .onConflictDoUpdate({ target: destinations.id, set: fresh }),
      );
    },

    async removeBrowser(memberId: string, id: string): Promise<void> {
      await connection.run((db) =>
        db
          .delete(destinations)
          .where(
            and(
              eq(destinations.id, id),
              eq(destinations.memberId, memberId),
              isNotNull(destinations.subscription),
            ),
          ),
      );
    },

    /** The compare-and-swap: false if another process has moved it on since it was read. */
    async move(from: Pick<Row, 'id' | 'toldUpTo' | 'notBefore'>, changes: Partial<Row>): Promise<boolean> {
      const { rowsAffected } = await connection.run((db) =>
        db
          .update(destinations)
          .set(changes)
          .where(
            and(
              eq(destinations.id, from.id),
              eq(destinations.toldUpTo, from.toldUpTo),
              eq(destinations.notBefore, from.notBefore),
            ),
          ),
      );
      return rowsAffected > 0;
    },

    async choicesOf(memberId: string): Promise<Choices | undefined> {
      const row = await connection.run((db) =>
        db.select().from(notificationChoices).where(eq(notificationChoices.memberId, memberId)).get(),
      );
      return row?.choices;
    },

    async choose(memberId: string, choices: Choices): Promise<void> {
      await connection.run((db) =>
        db
          .insert(notificationChoices)
          .values({ memberId, choices })
          .onConflictDoUpdate({ target: notificationChoices.memberId, set: { choices } }),
      );
    },
  };
}
