import type { Commit, ConversationRecord, EventLog } from 'throughline';
import { EVENT_FORMAT, type Event } from 'throughline';
import type { Postgres, Sql } from './connection';
import { applyChange, eraseMemoriesFrom } from './memory';
import { asConflict } from './schema';

type EventRow = { format: number; json: string };

export function postgresLog({ sql, exclusively }: Postgres): EventLog {
  return {
    async load(id) {
      const [row] = await sql<ConversationRecord & { updatedAt: string; snapshot: string | null }>`
        SELECT id, workflow, traveler, link_token AS "linkToken", updated_at AS "updatedAt", snapshot
        FROM conversations WHERE id = ${id}`;
      return row && { ...row, snapshot: row.snapshot ? JSON.parse(row.snapshot) : undefined };
    },

    append: (commit) => exclusively((sql) => append(sql, commit)).catch(asConflict),

    async read(id, { after = 0, before = Number.MAX_SAFE_INTEGER, types, limit, latest = false } = {}) {
      const rows = await sql<EventRow>`
        SELECT format, json FROM events
        WHERE conversation_id = ${id} AND sequence > ${after}::bigint AND sequence < ${before}::bigint
          AND (${!types} OR type = ANY(${types}))
        ORDER BY CASE WHEN ${latest} THEN sequence END DESC, sequence LIMIT ${limit}`;
      return (latest ? rows.reverse() : rows).map(toEvent);
    },

    async readCommand(id, commandId) {
      const rows = await sql<EventRow>`
        SELECT format, json FROM events
        WHERE conversation_id = ${id} AND commit_start =
          (SELECT sequence FROM events WHERE conversation_id = ${id} AND command_id = ${commandId})
        ORDER BY sequence`;
      return rows.length > 0 ? rows.map(toEvent) : undefined;
    },

    // Drivers disagree on what a bigint is in JavaScript, so positions are read as floats.
    async tail(position) {
      if (position === undefined) {
        const [head] = await sql<{ position: number | null }>`
          SELECT max(position)::float8 AS position FROM conversations`;
        return { position: head?.position ?? 0, changed: [] };
      }
      const rows = await sql<{ id: string; version: number; position: number }>`
        SELECT id, version, position::float8 FROM conversations WHERE position > ${position} ORDER BY position`;
      return {
        position: rows.at(-1)?.position ?? position,
        changed: rows.map(({ id, version }) => ({ id, version })),
      };
    },

    async due(now) {
      const rows = await sql<{ id: string }>`SELECT id FROM conversations WHERE due_at <= ${now}`;
      return rows.map(({ id }) => id);
    },

    async conversationsOf(traveler) {
      const rows = await sql<{ id: string }>`
        SELECT id FROM conversations WHERE traveler = ${traveler} ORDER BY updated_at DESC, position DESC`;
      return rows.map(({ id }) => id);
    },

    erase: (id) =>
      exclusively(async (sql) => {
        await eraseMemoriesFrom(sql, id);
        return (await sql`DELETE FROM conversations WHERE id = ${id} RETURNING id`).length > 0;
      }),
  };
}

async function append(sql: Sql, commit: Commit): Promise<'committed'> {
  const { conversationId: id, creates, commandId, events, snapshot, dueAt, memory, rewrites } = commit;
  const [first] = events;
  if (!first) throw new Error('A commit needs at least one event.');

  if (creates) {
    await sql`
      INSERT INTO conversations (id, workflow, traveler, link_token)
      VALUES (${id}, ${creates.workflow}, ${creates.traveler}, ${creates.linkToken})`;
  }
  // The position is taken under the lock. Otherwise 7 could commit after 8, and a tail at 8 would skip it.
  await sql`
    UPDATE conversations
    SET version = version + ${events.length}, position = nextval('commit_positions'),
      snapshot = ${JSON.stringify(snapshot)}, updated_at = ${first.at}, due_at = ${dueAt}
    WHERE id = ${id}`;

  // The compare-and-swap: the keys refuse a taken sequence or command id, and an erased conversation.
  for (const event of events) {
    await sql`
      INSERT INTO events (conversation_id, sequence, command_id, commit_start, type, format, json)
      VALUES (${id}, ${event.sequence}, ${event === first ? commandId : null}, ${first.sequence},
        ${event.type}, ${EVENT_FORMAT}, ${JSON.stringify(event)})`;
  }
  if (rewrites) await rewrite(sql, id, rewrites);
  if (memory) await applyChange(sql, memory);
  return 'committed';
}

async function rewrite(sql: Sql, id: string, events: readonly Event[]): Promise<void> {
  await sql`DELETE FROM traces WHERE conversation_id = ${id}`;
  await sql`DELETE FROM child_turns WHERE conversation_id = ${id}`;
  for (const event of events) {
    await sql`
      UPDATE events SET type = ${event.type}, format = ${EVENT_FORMAT}, json = ${JSON.stringify(event)}
      WHERE conversation_id = ${id} AND sequence = ${event.sequence}`;
  }
}

function toEvent({ format, json }: EventRow): Event {
  if (format > EVENT_FORMAT) throw new Error(`An event has format ${format}, which a newer release wrote.`);
  return JSON.parse(json);
}
