import { and, eq, inArray, sql } from 'drizzle-orm';
import { type Memory, searchTextOf } from '@/lib/core/memory';
import type { MemoryChange, MemoryRows } from '@/lib/runners/store';
import { type Connection, type Database, orConflict } from './connection';
import { memories, memoryVersions } from './memory-schema';
import { anyOf, searchable } from './search';
import { type Statement, statement } from './statements';

export function libsqlMemoryRows(connection: Connection): MemoryRows {
  return {
    async read(namespace, { kinds, from, before, participant, words, limit = -1 } = {}) {
      const conditions = [
        statement`namespace = ${namespace}`,
        kinds && { sql: `kind IN (${kinds.map(() => '?')})`, params: [...kinds] },
        from !== undefined && statement`at >= ${from}`,
        before !== undefined && statement`at < ${before}`,
        participant !== undefined && statement`instr(participants, ${listed([participant])})`,
        words && matching(words),
      ].flatMap((condition) => condition || []);
      const rows = await connection.json<Memory[]>({
        sql: `SELECT '[' || group_concat(memory, ',' ORDER BY at DESC, number DESC) || ']' FROM (
          SELECT * FROM memories WHERE ${conditions.map(({ sql }) => sql).join(' AND ')} ORDER BY at DESC, number DESC LIMIT ?)`,
        params: [...conditions.flatMap(({ params }) => params), limit],
      });
      return rows ?? [];
    },

    async version(namespace) {
      const row = await connection.run((db) =>
        db.select().from(memoryVersions).where(eq(memoryVersions.namespace, namespace)).get(),
      );
      return row?.version ?? 0;
    },

    async write(change) {
      const result = await orConflict(connection.writes.add(memoryWrites(connection.db, change)));
      if (change.remove?.length) await connection.dropOldPages();
      return result;
    },

    async erase(namespace) {
      await connection.run((db) =>
        db.batch([
          db.delete(memories).where(eq(memories.namespace, namespace)),
          db.delete(memoryVersions).where(eq(memoryVersions.namespace, namespace)),
        ]),
      );
      await connection.dropOldPages();
    },
  };
}

export function memoryWrites(db: Database, change: MemoryChange): Statement[] {
  const { namespace, basedOn, put = [], remove = [] } = change;
  const stored = sql`coalesce((SELECT version FROM memory_versions WHERE namespace = ${namespace}), 0)`;
  // The compare-and-swap: on any other version this is null, which the column refuses.
  const version =
    basedOn === undefined ? sql`${stored} + 1` : sql`CASE ${stored} WHEN ${basedOn} THEN ${stored} + 1 END`;
  return [
    db
      .insert(memoryVersions)
      .values({ namespace, version })
      .onConflictDoUpdate({ target: memoryVersions.namespace, set: { version: sql`excluded.version` } }),
    db.delete(memories).where(and(eq(memories.namespace, namespace), inArray(memories.id, remove))),
    ...put.map((memory) => {
      const set = columnsOf(memory);
      return db
        .insert(memories)
        .values({ ...set, namespace, id: memory.id })
        .onConflictDoUpdate({ target: [memories.namespace, memories.id], set });
    }),
  ].map((query) => query.toSQL());
}

const listed = (participants: readonly string[]) =>
  ` ${participants.map((each) => encodeURIComponent(each.toWellFormed())).join(' ')} `;

function columnsOf(memory: Memory) {
  const { at, conversationId = null } = memory.source;
  const participants = memory.kind === 'episode' ? listed(memory.participants) : '';
  return {
    kind: memory.kind,
    at,
    conversationId,
    participants,
    words: searchable(searchTextOf(memory)),
    memory,
  };
}

function matching(words: readonly string[]): Statement {
  const query = anyOf(words.map(searchable));
  return query
    ? statement`number IN (SELECT rowid FROM memory_search WHERE memory_search MATCH ${query})`
    : statement`0`;
}
