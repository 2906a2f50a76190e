import { and, desc, eq, gte, inArray, lt, sql } from 'drizzle-orm';
import { type Memory, searchTextOf } from '@/lib/core/memory/memory';
import type { MemoryChange, MemoryQuery, MemoryRows } from '@/lib/store/store';
import { type Connection, orConflict } from './connection';
import { type Erasures, NOTE_ERASURE } from './erasures';
import { memories, memoryVersions } from './memory-schema';
import { anyOf, searchable } from './search';
import { build, excluded, isOneOf, prepared, type Statement, statementOf } from './statement';

type Wanted = Pick<MemoryQuery, 'kinds' | 'from' | 'before' | 'participant'> & {
  namespace: string;
  match?: string;
  limit: number;
};

const selectMemories = prepared<Wanted>(({ namespace, kinds, from, before, participant, match, limit }) =>
  build
    .select({ json: sql`${memories.memory}`.as('json') })
    .from(memories)
    .where(
      and(
        eq(memories.namespace, namespace),
        kinds && isOneOf(memories.kind, kinds),
        from && gte(memories.at, from),
        before && lt(memories.at, before),
        participant && sql`instr(${memories.participants}, ${participant})`,
        match &&
          inArray(memories.number, sql`(select rowid from memory_search where memory_search match ${match})`),
      ),
    )
    .orderBy(desc(memories.at), desc(memories.number))
    .limit(limit),
);

const raiseVersion = prepared<{ namespace: string; basedOn?: number }>(({ namespace, basedOn }) => {
  const row = build
    .select({ version: memoryVersions.version })
    .from(memoryVersions)
    .where(eq(memoryVersions.namespace, namespace));
  const stored = sql`coalesce(${row}, 0)`;
  // The compare-and-swap: on any other version this is null, which the column refuses.
  const version = sql`case ${stored} when ${basedOn ?? stored} then ${stored} + 1 end`;
  return build
    .insert(memoryVersions)
    .values({ namespace, version })
    .onConflictDoUpdate({
      target: memoryVersions.namespace,
      set: { version: excluded(memoryVersions.version) },
    });
});

const deleteMemory = prepared<{ namespace: string; id: string }>(({ namespace, id }) =>
  build.delete(memories).where(and(eq(memories.namespace, namespace), eq(memories.id, id))),
);

const putMemory = prepared<Omit<typeof memories.$inferSelect, 'number'>>((row) =>
  build
    .insert(memories)
    .values(row)
    .onConflictDoUpdate({
      target: [memories.namespace, memories.id],
      set: {
        kind: excluded(memories.kind),
        at: excluded(memories.at),
        conversationId: excluded(memories.conversationId),
        participants: excluded(memories.participants),
        words: excluded(memories.words),
        memory: excluded(memories.memory),
      },
    }),
);

export function libsqlMemoryRows(connection: Connection, erasures: Erasures): MemoryRows {
  return {
    async read(namespace, { kinds, from, before, participant, words, limit = -1 } = {}) {
      const match = words && anyOf(words.map(searchable));
      if (match === '') return [];
      const among = participant === undefined ? undefined : listed([participant]);
      return connection.list<Memory>(
        selectMemories({ namespace, kinds, from, before, participant: among, match, limit }),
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
      await connection.writes.add([...namespaceDeletes(namespace), NOTE_ERASURE]);
      await erasures.afterDelete();
    },
  };
}

export function memoryWrites({ namespace, basedOn, put = [], remove = [] }: MemoryChange): Statement[] {
  return [
    raiseVersion({ namespace, basedOn }),
    ...remove.map((id) => deleteMemory({ namespace, id })),
    ...put.map((memory) =>
      putMemory({
        namespace,
        id: memory.id,
        kind: memory.kind,
        at: memory.source.at,
        conversationId: memory.source.conversationId ?? null,
        participants: memory.kind === 'episode' ? listed(memory.participants) : '',
        words: searchable(searchTextOf(memory)),
        memory,
      }),
    ),
  ];
}

export const namespaceDeletes = (namespace: string): Statement[] =>
  [memories, memoryVersions].map((table) =>
    statementOf(build.delete(table).where(eq(table.namespace, namespace))),
  );

const listed = (participants: readonly string[]) =>
  ` ${participants.map((each) => encodeURIComponent(each.toWellFormed())).join(' ')} `;
