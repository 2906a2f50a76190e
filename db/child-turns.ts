import { and, count, desc, eq, sum } from 'drizzle-orm';
import type { ChildStore } from '@/lib/store/store';
import type { Connection } from './connection';
import { childTurns } from './schema';
import { build, prepared } from './statement';

const insertTurn = prepared<typeof childTurns.$inferInsert>((row) => build.insert(childTurns).values(row));

export function libsqlChild(connection: Connection, conversationId: string, child: string): ChildStore {
  const own = and(eq(childTurns.conversationId, conversationId), eq(childTurns.child, child));
  return {
    async append({ messages, tokens }) {
      await connection.writes.add([insertTurn({ conversationId, child, messages, tokens })]);
    },
    async messages(turns) {
      const rows = await connection.run((db) =>
        db.select().from(childTurns).where(own).orderBy(desc(childTurns.id)).limit(turns),
      );
      return rows.reverse().flatMap(({ messages }) => messages);
    },
    async counts() {
      const row = await connection.run((db) =>
        db
          .select({ turns: count(), tokens: sum(childTurns.tokens) })
          .from(childTurns)
          .where(own)
          .get(),
      );
      return { turns: row?.turns ?? 0, tokens: Number(row?.tokens ?? 0) };
    },
  };
}
