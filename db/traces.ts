import { and, desc, eq, lte } from 'drizzle-orm';
import type { Traces } from '@/lib/store/store';
import type { Connection } from './connection';
import { traces } from './schema';
import { build, prepared } from './statement';

const insertTrace = prepared<typeof traces.$inferInsert>((row) => build.insert(traces).values(row));

const pruneTraces = prepared<{ conversationId: string; kept: number }>(({ conversationId, kept }) => {
  const own = eq(traces.conversationId, conversationId);
  const newestToGo = build
    .select({ id: traces.id })
    .from(traces)
    .where(own)
    .orderBy(desc(traces.id))
    .limit(1)
    .offset(kept);
  return build.delete(traces).where(and(own, lte(traces.id, newestToGo)));
});

export function libsqlTraces(connection: Connection, kept: number): Traces {
  return {
    async save(conversationId, trace) {
      const inserts = kept > 0 ? [insertTrace({ conversationId, trace })] : [];
      await connection.writes.add([...inserts, pruneTraces({ conversationId, kept })], { canWait: true });
    },
    async list(conversationId, limit) {
      await connection.writes.flush();
      const rows = await connection.run((db) =>
        db
          .select()
          .from(traces)
          .where(eq(traces.conversationId, conversationId))
          .orderBy(desc(traces.id))
          .limit(limit),
      );
      return rows.reverse().map(({ trace }) => trace);
    },
  };
}
