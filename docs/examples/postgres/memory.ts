import type { MemoryChange, MemoryRows } from 'throughline';
import { type Memory, searchTextOf } from 'throughline';
import type { Postgres, Sql } from './connection';
import { anyOf, asConflict, searchable } from './schema';

export function postgresMemory({ sql, exclusively }: Postgres): MemoryRows {
  return {
    async read(namespace, { kinds, from = '', before, participant, words, limit } = {}) {
      const rows = await sql<{ json: string }>`
        SELECT json FROM memories
        WHERE namespace = ${namespace} AND at >= ${from}
          AND (${before === undefined} OR at < ${before})
          AND (${!kinds} OR kind = ANY(${kinds}))
          AND (${participant === undefined} OR ${participant} = ANY(participants))
          AND (${!words} OR words @@ to_tsquery('every_word', ${words && anyOf(words)}))
        ORDER BY at DESC, number DESC LIMIT ${limit}`;
      return rows.map(({ json }): Memory => JSON.parse(json));
    },

    version: (namespace) => versionOf(sql, namespace),

    write: (change) => exclusively((sql) => applyChange(sql, change)).catch(asConflict),

    erase: (namespace) =>
      exclusively(async (sql) => {
        await sql`DELETE FROM memories WHERE namespace = ${namespace}`;
        await sql`DELETE FROM memory_versions WHERE namespace = ${namespace}`;
      }),
  };
}

/** Runs in the caller's transaction, so that it can land with a commit. A conflict breaks a key, and throws. */
export async function applyChange(sql: Sql, change: MemoryChange): Promise<'committed'> {
  const { namespace, put = [], remove = [] } = change;
  const basedOn = change.basedOn ?? (await versionOf(sql, namespace));
  await sql`INSERT INTO memory_versions (namespace, version) VALUES (${namespace}, ${basedOn + 1})`;
  await sql`DELETE FROM memories WHERE namespace = ${namespace} AND id = ANY(${remove})`;
  for (const memory of put) await upsert(sql, namespace, memory);
  return 'committed';
}

/** The cascade would take them too, but without raising the version under a writer who has read them. */
export async function eraseMemoriesFrom(sql: Sql, conversationId: string): Promise<void> {
  const spaces = await sql<{ namespace: string; remove: string[] }>`
    SELECT namespace, array_agg(id) AS remove FROM memories
    WHERE conversation_id = ${conversationId} GROUP BY namespace`;
  for (const change of spaces) await applyChange(sql, change);
}

async function versionOf(sql: Sql, namespace: string): Promise<number> {
  const [row] = await sql<{ version: number | null }>`
    SELECT max(version) AS version FROM memory_versions WHERE namespace = ${namespace}`;
  return row?.version ?? 0;
}

/** A replaced memory keeps its number, and so its place among those of the same instant. */
async function upsert(sql: Sql, namespace: string, memory: Memory): Promise<void> {
  const { id, kind, source } = memory;
  const participants = kind === 'episode' ? memory.participants : [];
  await sql`
    INSERT INTO memories (namespace, id, conversation_id, kind, at, participants, words, json)
    VALUES (${namespace}, ${id}, ${source.conversationId}, ${kind}, ${source.at}, ${participants},
      to_tsvector('every_word', ${searchable(searchTextOf(memory))}), ${JSON.stringify(memory)})
    ON CONFLICT (namespace, id) DO UPDATE
    SET conversation_id = excluded.conversation_id, kind = excluded.kind, at = excluded.at,
      participants = excluded.participants, words = excluded.words, json = excluded.json`;
}
