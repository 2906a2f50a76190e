import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Memory } from '@/lib/core/memory/memory';
import { conversations } from './schema';

/** `memory_search`, an FTS5 table, follows `words` through triggers. */
export const memories = sqliteTable(
  'memories',
  {
    number: integer().primaryKey(),
    namespace: text().notNull(),
    id: text().notNull(),
    kind: text().notNull().$type<Memory['kind']>(),
    at: text().notNull(),
    conversationId: text('conversation_id').references(() => conversations.id, { onDelete: 'cascade' }),
    /** Each with a space on either side. */
    participants: text().notNull(),
    words: text().notNull(),
    memory: text({ mode: 'json' }).notNull().$type<Memory>(),
  },
  (table) => [
    uniqueIndex('memories_id').on(table.namespace, table.id),
    index('memories_kind').on(table.namespace, table.kind, table.at),
    index('memories_conversation').on(table.conversationId),
  ],
);

export const memoryVersions = sqliteTable('memory_versions', {
  namespace: text().primaryKey(),
  version: integer().notNull(),
});
