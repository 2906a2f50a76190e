import { and, between, eq, inArray, notExists, sql } from 'drizzle-orm';
import { addSeconds } from '@/lib/core/base/calendar';
import { TAKEOVER } from '@/lib/core/desk/desk';
import type { Connection } from './connection';
import { inQueue, levelAt } from './desk';
import { listings, tasks } from './desk-schema';
import { notices } from './notification-schema';
import { build } from './statement';

/** Someone who holds an urgent task is likely to be looking at it, so they get this long before they are told. */
const HOLDER_SECONDS = 120;

export interface NoticeRules {
  now: string;
  served: string[];
  /** What has stood in the queue since before this is old news. */
  since: string;
  /** The waits before each time that an urgent task is sent again. */
  againSeconds: readonly number[];
}

export type Notices = ReturnType<typeof libsqlNotices>;
export type Notice = Awaited<ReturnType<Notices['between']>>[number];

const ofTask = and(eq(notices.conversationId, tasks.conversationId), eq(notices.key, tasks.key));
const isSettled = notExists(build.select({ key: tasks.key }).from(tasks).where(ofTask));

export function libsqlNotices(connection: Connection) {
  return {
    /** Brings the notices into step with the queue. One statement both finds and records, so no two processes note the same thing. */
    async update(rules: NoticeRules): Promise<void> {
      const due = dueNotices(rules);
      const [stale] = await connection.run((db) =>
        db.all<{ isDue: number; isSettled: number }>(
          sql`SELECT EXISTS (${due}) AS isDue, EXISTS (SELECT 1 FROM ${notices} WHERE ${isSettled}) AS isSettled`,
        ),
      );
      if (stale?.isSettled) await connection.run((db) => db.delete(notices).where(isSettled));
      if (stale?.isDue)
        await connection.run((db) =>
          db.run(
            sql`REPLACE INTO ${notices} (conversation_id, key, queued_at, level, repeats, holder, at) ${due}`,
          ),
        );
    },

    /** Those whose tasks are still in the queue, the most urgent first. */
    between: (first: number, last: number, query: Pick<NoticeRules, 'now' | 'served'>) =>
      connection.run((db) =>
        db
          .select({
            id: notices.conversationId,
            key: notices.key,
            level: notices.level,
            repeats: notices.repeats,
            holder: notices.holder,
            kind: tasks.kind,
            claimedBy: tasks.claimedBy,
            workflow: listings.workflow,
          })
          .from(notices)
          .innerJoin(tasks, ofTask)
          .innerJoin(listings, eq(listings.conversationId, notices.conversationId))
          .where(
            and(
              between(notices.number, first, last),
              inArray(listings.workflow, query.served),
              inQueue({ now: query.now }),
              // A takeover that has had its reply is the same task, and no longer what the notice was about.
              eq(notices.queuedAt, queuedAt),
            ),
          )
          .orderBy(notices.level, notices.number),
      ),
  };
}

const queuedAt = sql`max(${tasks.since}, coalesce(${tasks.showFrom}, ''), coalesce(${tasks.snoozedUntil}, ''))`;

/** A task is due if it is new to the queue, has become more urgent, or is urgent and still has nobody. */
function dueNotices({ now, served, since, againSeconds }: NoticeRules) {
  const level = levelAt(now);
  const isNew = sql`(${notices.number} IS NULL OR ${queuedAt} > ${notices.queuedAt} OR ${level} < ${notices.level})`;
  const waitedSince = JSON.stringify(againSeconds.map((seconds) => addSeconds(now, -seconds)));
  // A takeover is always claimed, and is urgent only while its traveler gets no reply.
  const isOverdue = sql`${level} = 0 AND (${tasks.claimedBy} IS NULL OR ${tasks.key} = ${TAKEOVER})
    AND ${notices.at} <= json_extract(${waitedSince}, '$[' || ${notices.repeats} || ']')`;
  return sql`
    SELECT ${tasks.conversationId}, ${tasks.key}, ${queuedAt}, ${level},
      iif(${isNew}, 0, ${notices.repeats} + 1), iif(${isNew}, ${tasks.claimedBy}, NULL), ${now}
    FROM ${tasks} LEFT JOIN ${notices} ON ${ofTask}
    WHERE ${inQueue({ now, served })}
      AND (${queuedAt} >= ${since} OR ${tasks.soonFrom} BETWEEN ${since} AND ${now})
      AND (${tasks.claimedBy} IS NULL OR (${level} = 0 AND ${tasks.since} <= ${addSeconds(now, -HOLDER_SECONDS)}))
      AND (${isNew} OR (${isOverdue}))`;
}
