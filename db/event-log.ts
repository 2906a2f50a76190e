import { and, asc, between, desc, eq, gt, inArray, lt, lte, max } from 'drizzle-orm';
import { EVENT_FORMAT, type Event } from '@/lib/core/events';
import type { EventLog } from '@/lib/runners/store';
import { type Connection, type Database, orConflict } from './connection';
import { indexWrites } from './desk-writes';
import { memoryWrites } from './memory-rows';
import { childTurns, commands, conversations, events, traces } from './schema';

export function libsqlEventLog(connection: Connection): EventLog {
  return {
    async load(id) {
      const row = await connection.run((db) =>
        db.select().from(conversations).where(eq(conversations.id, id)).get(),
      );
      if (!row) return undefined;
      const { dueAt: _, snapshot, ...record } = row;
      return { ...record, snapshot: snapshot ?? undefined };
    },

    async append(commit) {
      const {
        conversationId,
        creates,
        commandId,
        events: appended,
        snapshot,
        dueAt = null,
        memory,
        rewrites,
      } = commit;
      const [first, last] = [appended[0], appended.at(-1)];
      if (!first || !last) throw new Error('A commit needs at least one event.');
      const head = { snapshot, dueAt, updatedAt: first.at };
      const rows = appended.map((event) => ({
        conversationId,
        sequence: event.sequence,
        format: EVENT_FORMAT,
        type: event.type,
        event,
      }));
      const span = { conversationId, firstSequence: first.sequence, lastSequence: last.sequence };
      // The batch begins deferred, so its first statement has to be a write.
      const result = await orConflict(
        connection.run((db) =>
          db.batch([
            creates
              ? db.insert(conversations).values({ ...creates, ...head })
              : db.update(conversations).set(head).where(eq(conversations.id, conversationId)),
            db.insert(events).values(rows),
            ...(commandId ? [db.insert(commands).values({ ...span, id: commandId })] : []),
            ...(rewrites ? rewriteWrites(db, conversationId, rewrites) : []),
            ...(memory ? memoryWrites(db, memory) : []),
            ...indexWrites(db, commit, first.at),
          ]),
        ),
      );
      if (rewrites) await connection.dropOldPages();
      return result;
    },

    async read(id, { after = 0, before, types, limit = -1, latest } = {}) {
      const rows = await connection.run((db) =>
        db
          .select(storedEvent)
          .from(events)
          .where(
            and(
              eq(events.conversationId, id),
              gt(events.sequence, after),
              before === undefined ? undefined : lt(events.sequence, before),
              types && inArray(events.type, types),
            ),
          )
          .orderBy((latest ? desc : asc)(events.sequence))
          .limit(limit),
      );
      return (latest ? rows.reverse() : rows).map(toEvent);
    },

    async readCommand(id, commandId) {
      const rows = await connection.run((db) =>
        db
          .select(storedEvent)
          .from(commands)
          .innerJoin(
            events,
            and(
              eq(events.conversationId, id),
              between(events.sequence, commands.firstSequence, commands.lastSequence),
            ),
          )
          .where(and(eq(commands.conversationId, id), eq(commands.id, commandId)))
          .orderBy(events.sequence),
      );
      return rows.length > 0 ? rows.map(toEvent) : undefined;
    },

    async tail(position) {
      if (position === undefined) {
        const head = await connection.run((db) =>
          db
            .select({ position: max(events.position) })
            .from(events)
            .get(),
        );
        return { position: head?.position ?? 0, changed: [] };
      }
      const rows = await connection.run((db) =>
        db
          .select({ position: events.position, id: events.conversationId, version: events.sequence })
          .from(events)
          .where(gt(events.position, position))
          .orderBy(events.position),
      );
      return {
        position: rows.at(-1)?.position ?? position,
        changed: [...new Map(rows.map(({ id, version }) => [id, { id, version }])).values()],
      };
    },

    async due(now) {
      const rows = await connection.run((db) =>
        db.select({ id: conversations.id }).from(conversations).where(lte(conversations.dueAt, now)),
      );
      return rows.map(({ id }) => id);
    },

    async conversationsOf(traveler) {
      const rows = await connection.run((db) =>
        db
          .select({ id: conversations.id })
          .from(conversations)
          .where(eq(conversations.traveler, traveler))
          .orderBy(desc(conversations.updatedAt)),
      );
      return rows.map(({ id }) => id);
    },

    async erase(id) {
      const { rowsAffected } = await connection.run((db) =>
        db.delete(conversations).where(eq(conversations.id, id)),
      );
      await connection.dropOldPages();
      return rowsAffected > 0;
    },
  };
}

function rewriteWrites(db: Database, id: string, rewrites: readonly Event[]) {
  return [
    db.delete(traces).where(eq(traces.conversationId, id)),
    db.delete(childTurns).where(eq(childTurns.conversationId, id)),
    ...rewrites.map((event) =>
      db
        .update(events)
        .set({ event, format: EVENT_FORMAT })
        .where(and(eq(events.conversationId, id), eq(events.sequence, event.sequence))),
    ),
  ];
}

const storedEvent = { format: events.format, event: events.event };

function toEvent({ format, event }: { format: number; event: Event }): Event {
  if (format > EVENT_FORMAT) throw new Error(`An event has format ${format}, which a newer release wrote.`);
  return event;
}
