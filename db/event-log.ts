import { gt, lte, max } from 'drizzle-orm';
import { EVENT_FORMAT, type Event } from '@/lib/core/events';
import { type Commit, type EventLog, type Snapshot, StoreUnavailableError } from '@/lib/store/store';
import { type Connection, orConflict } from './connection';
import { indexWrites } from './desk-writes';
import { type Erasures, NOTE_ERASURE } from './erasures';
import { memoryWrites } from './memory-rows';
import { conversations, events } from './schema';
import { allOf, type Statement, statement } from './statement';
import { type EventRow, pack, unpack } from './stored-event';

export function libsqlEventLog(connection: Connection, erasures: Erasures): EventLog {
  async function readEvents(from: Statement): Promise<Event[]> {
    const rows = await connection.list<EventRow>(statement`
      SELECT '[' || format || ',' || json_object('type', type, 'sequence', sequence) || ',' || event || ']' AS json
      FROM ${from}`);
    return rows.map(unpack).sort((a, b) => a.sequence - b.sequence);
  }

  return {
    async load(id) {
      const row = await connection.json<[[string, string, string, string], Snapshot | null]>(statement`
        SELECT '[' || json_array(workflow, traveler, link_token, updated_at) || ',' || coalesce(snapshot, 'null') || ']'
        FROM conversations WHERE id = ${id}`);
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
      const result = await orConflict(connection.writes.add(statements));
      if (commit.rewrites && result === 'committed') await erasures.afterDelete();
      return result;
    },

    read(id, { after = 0, before = Number.MAX_SAFE_INTEGER, types, limit = -1, latest } = {}) {
      const wanted = allOf(
        statement`conversation_id = ${id} AND sequence > ${after} AND sequence < ${before}`,
        types && statement`type IN (${types})`,
      );
      const order = latest ? statement`DESC` : statement`ASC`;
      return readEvents(statement`events WHERE ${wanted} ORDER BY sequence ${order} LIMIT ${limit}`);
    },

    async readCommand(id, commandId) {
      const caused = await readEvents(statement`commands JOIN events USING (conversation_id)
        WHERE conversation_id = ${id} AND id = ${commandId} AND sequence BETWEEN first_sequence AND last_sequence`);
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

    conversationsOf: (traveler) =>
      connection.list<string>(
        statement`SELECT json_quote(id) AS json FROM conversations WHERE traveler = ${traveler} ORDER BY updated_at DESC`,
      ),

    async erase(id) {
      // Without the cascade, this would hide the conversation and keep all that was said in it.
      const cascades = 'SELECT foreign_keys FROM pragma_foreign_keys';
      const remove = { sql: `DELETE FROM conversations WHERE id = ? AND (${cascades})`, args: [id] };
      const [removed, setting] = await connection.run((db) =>
        db.$client.batch([remove, cascades, NOTE_ERASURE.sql], 'write'),
      );
      if (!setting?.rows[0]?.[0])
        throw new StoreUnavailableError('has foreign keys off, so it can’t erase a conversation');
      await erasures.afterDelete();
      return Boolean(removed?.rowsAffected);
    },
  };
}

function* logWrites(commit: Commit, at: string): Generator<Statement> {
  const { conversationId: id, creates, commandId, events: appended, dueAt, rewrites } = commit;
  const snapshot = JSON.stringify(commit.snapshot);
  yield creates
    ? statement`INSERT INTO conversations (id, workflow, traveler, link_token, updated_at, due_at, snapshot)
        VALUES (${creates.id}, ${creates.workflow}, ${creates.traveler}, ${creates.linkToken}, ${at}, ${dueAt}, ${snapshot})`
    : statement`UPDATE conversations SET updated_at = ${at}, due_at = ${dueAt}, snapshot = ${snapshot} WHERE id = ${id}`;
  for (const event of appended) {
    yield statement`INSERT INTO events (conversation_id, sequence, format, type, event)
      VALUES (${id}, ${event.sequence}, ${EVENT_FORMAT}, ${event.type}, ${pack(event)})`;
  }
  if (commandId) {
    yield statement`INSERT INTO commands (conversation_id, id, first_sequence, last_sequence)
      VALUES (${id}, ${commandId}, ${appended[0]?.sequence}, ${appended.at(-1)?.sequence})`;
  }
  if (!rewrites) return;
  yield NOTE_ERASURE;
  yield statement`DELETE FROM traces WHERE conversation_id = ${id}`;
  yield statement`DELETE FROM child_turns WHERE conversation_id = ${id}`;
  for (const event of rewrites) {
    yield statement`UPDATE events SET event = ${pack(event)}, format = ${EVENT_FORMAT}
      WHERE conversation_id = ${id} AND sequence = ${event.sequence}`;
  }
}
