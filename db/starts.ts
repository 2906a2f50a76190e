import { and, desc, eq, lt } from 'drizzle-orm';
import type { Connection } from './connection';
import { conversations, events } from './schema';

export type StartsOf = ReturnType<typeof libsqlStarts>;

/** A traveler's conversations, the latest begun first, each with the place of its first event in the whole log. */
export function libsqlStarts(connection: Connection) {
  return (traveler: string, { before, limit }: { before?: number; limit: number }) =>
    connection.run((db) =>
      db
        .select({ id: conversations.id, updatedAt: conversations.updatedAt, position: events.position })
        .from(conversations)
        .innerJoin(events, and(eq(events.conversationId, conversations.id), eq(events.sequence, 1)))
        .where(
          and(
            eq(conversations.traveler, traveler),
            before === undefined ? undefined : lt(events.position, before),
          ),
        )
        .orderBy(desc(events.position))
        .limit(limit),
    );
}
