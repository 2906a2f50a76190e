import { and, count, countDistinct, eq, gte, inArray, isNotNull, lt, or, sql } from 'drizzle-orm';
import type { Connection } from './connection';
import { listings, tallies, tasks } from './desk-schema';
import { conversations } from './schema';

interface FiguresQuery {
  workflow: string;
  /** The period's first instant, and its first day in the workflow's time zone. */
  from: string;
  fromDay: string;
  /** A conversation with no change since then has stopped. */
  quietSince: string;
}

export type Figures = ReturnType<typeof libsqlFigures>;

/** The counts behind the overview, read in one batch so that they agree. */
export function libsqlFigures(connection: Connection) {
  return async ({ workflow, from, fromDay, quietSince }: FiguresQuery) => {
    const own = eq(listings.workflow, workflow);
    const started = and(own, gte(listings.startedAt, from));
    const hasStopped = or(
      inArray(listings.status, ['closed', 'cancelled']),
      lt(conversations.updatedAt, quietSince),
    );
    const { status, completeGoals, asking } = listings;
    const [progress, stops, counted, flags, [talked]] = await connection.run((db) =>
      db.batch([
        db
          .select({ status, completeGoals, count: count() })
          .from(listings)
          .where(started)
          .groupBy(status, completeGoals),
        db
          .select({ asking: sql<string>`${asking}`, count: count() })
          .from(listings)
          .innerJoin(conversations, eq(conversations.id, listings.conversationId))
          .where(and(started, isNotNull(asking), hasStopped))
          .groupBy(asking),
        db
          .select({
            kind: tallies.kind,
            key: tallies.key,
            day: tallies.day,
            amount: sql<number>`sum(${tallies.amount})`,
          })
          .from(tallies)
          .innerJoin(listings, eq(listings.conversationId, tallies.conversationId))
          .where(and(own, gte(tallies.day, fromDay)))
          .groupBy(tallies.kind, tallies.key, tallies.day),
        db
          .select({ since: tasks.since })
          .from(tasks)
          .innerJoin(listings, eq(listings.conversationId, tasks.conversationId))
          .where(and(own, eq(tasks.kind, 'flag'))),
        db
          .select({ count: countDistinct(tallies.conversationId) })
          .from(tallies)
          .innerJoin(listings, eq(listings.conversationId, tallies.conversationId))
          .where(and(own, gte(tallies.day, fromDay), inArray(tallies.kind, ['tokens', 'replies']))),
      ]),
    );
    return { progress, stops, tallies: counted, flags, active: talked?.count ?? 0 };
  };
}
