import { and, eq, gt, lte, max, sql } from 'drizzle-orm';
import type { Event } from '@/lib/core/events';
import { type EventLog, type Snapshot, StoreUnavailableError } from '@/lib/store/store';
import { type Connection, orConflict } from './connection';
import { indexWrites } from './desk-writes';
import { type Erasures, NOTE_ERASURE } from './erasures';
import {
  selectConversation,
  selectConversationIds,
  selectEarliestEvents,
  selectEventsOfCommand,
  selectLatestEvents,
} from './log-reads';
import { logWrites } from './log-writes';
import { memoryWrites } from './memory-rows';
import { conversations, events } from './schema';
import { build, type Statement, statementOf } from './statement';
import { type EventRow, eventOf } from './stored-event';

export function libsqlEventLog(connection: Connection, erasures: Erasures): EventLog {
  async function readEvents(query: Statement): Promise<Event[]> {
    const rows = await connection.list<EventRow>(query);
    return rows.map(eventOf).sort((a, b) => a.sequence - b.sequence);
  }

  return {
    async load(id) {
      const row = await connection.json<[[string, string, string, string], Snapshot | null]>(
        selectConversation({ id }),
      );
      if (!row) return undefined;
      const [[workflow, traveler, linkToken, updatedAt], snapshot] = row;
      return { id, workflow, traveler, linkToken, updatedAt, snapshot: snapshot ?? undefined };
    },

    async append(commit) {
      const at = commit.events[0]?.at;
      if (!at) throw new Error('A commit needs at least one event.');
      const statements = [
        ...logWrites(commit, at),
        ...(commit.memory ? memoryWrites(commit.memory) : []),
        ...indexWrites(commit, at),
      ];
      // On a server, a trace that is on its way could otherwise land after the commit that removes it.
      if (commit.rewrites) await connection.writes.flush();
      const result = await orConflict(connection.writes.add(statements));
      if (commit.rewrites && !commit.moreToErase && result === 'committed') await erasures.afterDelete();
      return result;
    },

    read(id, { after = 0, before = Number.MAX_SAFE_INTEGER, types, limit = -1, latest } = {}) {
      const select = latest ? selectLatestEvents : selectEarliestEvents;
      return readEvents(select({ id, after, before, types, limit }));
    },

    async readCommand(id, commandId) {
      const caused = await readEvents(selectEventsOfCommand({ id, commandId }));
      return caused.length > 0 ? caused : undefined;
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

    conversationsOf: (owner) => connection.list<string>(selectConversationIds({ owner })),

    async erase(id, { moreToErase } = {}) {
      // Without the cascade, this would hide the conversation and keep all that was said in it.
      const cascades = 'SELECT foreign_keys FROM pragma_foreign_keys';
      const remove = statementOf(
        build.delete(conversations).where(and(eq(conversations.id, id), sql.raw(`(${cascades})`))),
      );
      const [removed, setting] = await connection.run((db) =>
        db.$client.batch([{ sql: remove.sql, args: remove.params }, cascades, NOTE_ERASURE.sql], 'write'),
      );
      if (!setting?.rows[0]?.[0])
        throw new StoreUnavailableError('has foreign keys off, so it can’t erase a conversation');
      if (!moreToErase) await erasures.afterDelete();
      return Boolean(removed?.rowsAffected);
    },
  };
}
