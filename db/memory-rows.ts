import { eq } from 'drizzle-orm';
import { type Memory, searchTextOf } from '@/lib/core/memory/memory';
import type { MemoryChange, MemoryRows } from '@/lib/store/store';
import { type Connection, orConflict } from './connection';
import { type Erasures, NOTE_ERASURE } from './erasures';
import { memoryVersions } from './memory-schema';
import { anyOf, searchable } from './search';
import { allOf, type Statement, statement } from './statement';

export function libsqlMemoryRows(connection: Connection, erasures: Erasures): MemoryRows {
  return {
    async read(namespace, { kinds, from, before, participant, words, limit = -1 } = {}) {
      const wanted = allOf(
        statement`namespace = ${namespace}`,
        kinds && statement`kind IN (${kinds})`,
        from !== undefined && statement`at >= ${from}`,
        before !== undefined && statement`at < ${before}`,
        participant !== undefined && statement`instr(participants, ${listed([participant])})`,
        words && matching(words),
      );
      return connection.list<Memory>(
        statement`SELECT memory AS json FROM memories WHERE ${wanted} ORDER BY at DESC, number DESC LIMIT ${limit}`,
      );
    },

    async version(namespace) {
      const row = await connection.run((db) =>
        db.select().from(memoryVersions).where(eq(memoryVersions.namespace, namespace)).get(),
      );
      return row?.version ?? 0;
    },

    async write(change) {
      const erases = Boolean(change.remove?.length);
      const statements = [...memoryWrites(change), ...(erases ? [NOTE_ERASURE] : [])];
      const result = await orConflict(connection.writes.add(statements));
      if (erases && result === 'committed') await erasures.afterDelete();
      return result;
    },

    async erase(namespace) {
      await connection.writes.add([
        statement`DELETE FROM memories WHERE namespace = ${namespace}`,
        statement`DELETE FROM memory_versions WHERE namespace = ${namespace}`,
        NOTE_ERASURE,
      ]);
      await erasures.afterDelete();
    },
  };
}

export function memoryWrites({ namespace, basedOn, put = [], remove = [] }: MemoryChange): Statement[] {
  const stored = statement`coalesce((SELECT version FROM memory_versions WHERE namespace = ${namespace}), 0)`;
  // The compare-and-swap: on any other version this is null, which the column refuses.
  const version = statement`CASE ${stored} WHEN ${basedOn ?? stored} THEN ${stored} + 1 END`;
  const columns = statement`kind, at, conversation_id, participants, words, memory`;
  return [
    statement`INSERT INTO memory_versions (namespace, version) VALUES (${namespace}, ${version})
      ON CONFLICT DO UPDATE SET version = excluded.version`,
    statement`DELETE FROM memories WHERE namespace = ${namespace} AND id IN (${remove})`,
    ...put.map((memory) => {
      const { id, kind, source } = memory;
      const participants = kind === 'episode' ? listed(memory.participants) : '';
      const values = [
        kind,
        source.at,
        source.conversationId,
        participants,
        searchable(searchTextOf(memory)),
        JSON.stringify(memory),
      ];
      return statement`INSERT INTO memories (namespace, id, ${columns}) VALUES (${namespace}, ${id}, ${values})
        ON CONFLICT (namespace, id) DO UPDATE SET (${columns}) = (${values})`;
    }),
  ];
}

const listed = (participants: readonly string[]) =>
  ` ${participants.map((each) => encodeURIComponent(each.toWellFormed())).join(' ')} `;

function matching(words: readonly string[]): Statement {
  const query = anyOf(words.map(searchable));
  return query
    ? statement`number IN (SELECT rowid FROM memory_search WHERE memory_search MATCH ${query})`
    : statement`0`;
}
