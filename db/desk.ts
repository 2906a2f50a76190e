import { and, between, count, eq, gt, inArray, isNull, ne, notInArray, type SQL, sql } from 'drizzle-orm';
import type { ConversationStatus } from '@/lib/core/desk/status';
import type { TaskKind } from '@/lib/core/desk/tasks';
import type { Tally } from '@/lib/store/desk-rows';
import type { Connection } from './connection';
import { adoptedSources, listings, tallies, tasks } from './desk-schema';
import { tallyWrites } from './desk-writes';
import { childTurns } from './schema';
import { conversationsMatching } from './search';

interface Page {
  offset: number;
  limit: number;
}

interface Served {
  /** The ids of the workflows being served. No other's conversations can be opened, so they are left out. */
  served?: string[];
}

interface QueueQuery extends Served {
  now: string;
  snoozed?: boolean;
  kind?: TaskKind;
  /** An operator's id, or null for what nobody has claimed. */
  claimedBy?: string | null;
}

interface ListQuery extends Served {
  words?: string;
  workflow?: string;
  status?: ConversationStatus;
}

export type Desk = ReturnType<typeof libsqlDesk>;

/** Reads across conversations. They give ids and order; what to show comes from each one's snapshot. */
export function libsqlDesk(connection: Connection) {
  return {
    queue(query: QueueQuery, { offset, limit }: Page) {
      const level = levelAt(query.now);
      return connection.run((db) =>
        db
          .select({ id: tasks.conversationId, key: tasks.key, level })
          .from(tasks)
          .where(inQueue(query))
          .orderBy(
            level,
            tasks.urgency,
            sql`${tasks.date} NULLS LAST`,
            tasks.since,
            tasks.conversationId,
            tasks.key,
          )
          .limit(limit)
          .offset(offset),
      );
    },

    async countQueue(query: QueueQuery): Promise<Partial<Record<TaskKind, number>>> {
      const rows = await connection.run((db) =>
        db.select({ kind: tasks.kind, count: count() }).from(tasks).where(inQueue(query)).groupBy(tasks.kind),
      );
      return Object.fromEntries(rows.map(({ kind, count }) => [kind, count]));
    },

    claimsOf: (member: string) =>
      connection.run((db) =>
        db
          .select({ id: tasks.conversationId, key: tasks.key })
          .from(tasks)
          .where(eq(tasks.claimedBy, member)),
      ),

    withTask: (workflow: string, key: string) =>
      connection.run((db) =>
        db
          .select({ id: tasks.conversationId })
          .from(tasks)
          .innerJoin(listings, eq(listings.conversationId, tasks.conversationId))
          .where(and(eq(tasks.key, key), eq(listings.workflow, workflow))),
      ),

    /** Most recently changed first. Without a page, all of them. */
    async list({ words = '', workflow, status, served }: ListQuery, page?: Page) {
      const matching = conversationsMatching(words);
      const wanted = and(
        workflow ? eq(listings.workflow, workflow) : undefined,
        served && inArray(listings.workflow, served),
        status && eq(listings.status, status),
        words.trim() ? (matching ? sql`${listings.number} IN ${matching}` : sql`0`) : undefined,
      );
      const found = sql`SELECT conversation_id FROM listings ${wanted && sql`WHERE ${wanted}`}`;
      // The plus makes SQLite walk the index in order, and stop at the end of the page.
      const rows = await connection.run((db) =>
        db.all<{ id: string; total: number }>(sql`
          WITH found AS MATERIALIZED (${found})
          SELECT id, (SELECT count(*) FROM found) AS total FROM conversations WHERE +id IN found
          ORDER BY updated_at DESC, id DESC LIMIT ${page?.limit ?? -1} OFFSET ${page?.offset ?? 0}`),
      );
      return { ids: rows.map(({ id }) => id), total: rows[0]?.total ?? 0 };
    },

    /** By date, without those that were cancelled. */
    dated(workflow: string, from: string, to: string) {
      return connection.run((db) =>
        db
          .select({ id: listings.conversationId, date: sql<string>`${listings.date}` })
          .from(listings)
          .where(
            and(
              eq(listings.workflow, workflow),
              between(listings.date, from, to),
              ne(listings.status, 'cancelled'),
            ),
          )
          .orderBy(listings.date, listings.startedAt),
      );
    },

    childTurnsOf: (id: string) =>
      connection.run((db) =>
        db
          .select({ child: childTurns.child, messages: childTurns.messages })
          .from(childTurns)
          .where(eq(childTurns.conversationId, id)),
      ),

    async workflows(): Promise<{ id: string; count: number }[]> {
      return connection.run((db) =>
        db.select({ id: listings.workflow, count: count() }).from(listings).groupBy(listings.workflow),
      );
    },

    /** The workflows that have conversations and are not among those served. `open` counts those that have not ended. */
    stranded: (served: string[]) =>
      connection.run((db) =>
        db
          .select({
            id: listings.workflow,
            count: count(),
            open: sql<number>`sum(${notInArray(listings.status, ['closed', 'cancelled'])})`,
          })
          .from(listings)
          .where(notInArray(listings.workflow, served))
          .groupBy(listings.workflow),
      ),

    async adoptedSource(workflow: string): Promise<string | undefined> {
      const row = await connection.run((db) =>
        db.select().from(adoptedSources).where(eq(adoptedSources.workflow, workflow)).get(),
      );
      return row?.digest;
    },

    async noteAdoptedSource(workflow: string, digest: string): Promise<void> {
      await connection.run((db) =>
        db
          .insert(adoptedSources)
          .values({ workflow, digest })
          .onConflictDoUpdate({ target: adoptedSources.workflow, set: { digest } }),
      );
    },

    talliesOf: (id: string): Promise<Tally[]> =>
      connection.run((db) => db.select().from(tallies).where(eq(tallies.conversationId, id))),

    async tally(id: string, added: readonly Tally[]): Promise<void> {
      await connection.writes.add(tallyWrites(id, added), { canWait: true });
    },
  };
}

/** A task's place in `URGENCIES`, which is one higher as its date comes near. */
export const levelAt = (now: string) =>
  sql<number>`max(${tasks.urgency} - coalesce(${tasks.soonFrom} <= ${now}, 0), 0)`;

export function inQueue({ now, snoozed, kind, claimedBy, served }: QueueQuery): SQL | undefined {
  return and(
    sql`coalesce(${tasks.showFrom}, '') <= ${now}`,
    snoozed ? gt(tasks.snoozedUntil, now) : sql`coalesce(${tasks.snoozedUntil}, '') <= ${now}`,
    // There are seldom any others, and one look for them costs less than one for each task.
    served &&
      sql`${tasks.conversationId} NOT IN (SELECT ${listings.conversationId} FROM ${listings} WHERE ${notInArray(listings.workflow, served)})`,
    kind && eq(tasks.kind, kind),
    claimedBy === undefined
      ? undefined
      : claimedBy === null
        ? isNull(tasks.claimedBy)
        : eq(tasks.claimedBy, claimedBy),
  );
}
