import { sql } from 'drizzle-orm';
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Event } from '@/lib/core/events';
import type { Snapshot } from '@/lib/store/store';

// JSON columns are parsed in JavaScript only: SQLite's JSON functions abort on a lone surrogate.

export const conversations = sqliteTable(
  'conversations',
  {
    id: text().primaryKey(),
    workflow: text().notNull(),
    traveler: text().notNull(),
    linkToken: text('link_token').notNull().unique(),
    /** The secret in the link that its traveler made for others, while there is one. */
    shareToken: text('share_token').unique(),
    updatedAt: text('updated_at').notNull(),
    dueAt: text('due_at'),
    snapshot: text({ mode: 'json' }).$type<Snapshot>(),
  },
  (table) => [
    index('conversations_due').on(table.dueAt).where(sql`due_at is not null`),
    index('conversations_updated').on(table.updatedAt, table.id),
    index('conversations_traveler').on(table.traveler),
  ],
);

/** The cascade is what makes erasure whole, and what stops a late write to an erased conversation. */
export const conversationId = () =>
  text('conversation_id')
    .notNull()
    .references(() => conversations.id, { onDelete: 'cascade' });

export const events = sqliteTable(
  'events',
  {
    /** Orders the whole log, for tailing. Never reused, even after an erasure. */
    position: integer().primaryKey({ autoIncrement: true }),
    conversationId: conversationId(),
    sequence: integer().notNull(),
    format: integer().notNull(),
    type: text().notNull().$type<Event['type']>(),
    /** JSON, in the row's format. See `stored-event.ts`. */
    event: text().notNull(),
  },
  // The compare-and-swap: of two commits decided on the same state, the second breaks this index.
  (table) => [uniqueIndex('events_sequence').on(table.conversationId, table.sequence)],
);

export const commands = sqliteTable(
  'commands',
  {
    conversationId: conversationId(),
    id: text().notNull(),
    firstSequence: integer('first_sequence').notNull(),
    lastSequence: integer('last_sequence').notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.id] })],
);

export const grants = sqliteTable(
  'grants',
  {
    browser: text().notNull(),
    conversationId: conversationId(),
    /** The link that the browser last came by. */
    link: text().$type<'private' | 'share'>().notNull().default('private'),
  },
  (table) => [
    primaryKey({ columns: [table.browser, table.conversationId] }),
    index('grants_conversation').on(table.conversationId),
  ],
);

/** A browser with no row is a traveler by itself. See `devices.ts`. */
export const devices = sqliteTable(
  'devices',
  {
    browser: text().primaryKey(),
    traveler: text().notNull(),
    name: text().notNull(),
    pairedAt: text('paired_at').notNull(),
  },
  (table) => [index('devices_traveler').on(table.traveler)],
);

/** A traveler's one unused pairing link, by the digest of its secret, and the device that made it. */
export const pairings = sqliteTable('pairings', {
  traveler: text().primaryKey(),
  digest: text().notNull().unique(),
  browser: text().notNull(),
  name: text().notNull(),
  expiresAt: text('expires_at').notNull(),
});

export const traces = sqliteTable(
  'traces',
  {
    id: integer().primaryKey(),
    conversationId: conversationId(),
    trace: text({ mode: 'json' }).notNull().$type<object>(),
  },
  (table) => [index('traces_conversation').on(table.conversationId)],
);

export const childTurns = sqliteTable(
  'child_turns',
  {
    id: integer().primaryKey(),
    conversationId: conversationId(),
    child: text().notNull(),
    messages: text({ mode: 'json' }).notNull().$type<readonly object[]>(),
    tokens: integer().notNull(),
  },
  (table) => [index('child_turns_child').on(table.conversationId, table.child)],
);

/** Attached files, their thumbnails and their text. See `files.ts`. */
export const fileChunks = sqliteTable(
  'file_chunks',
  {
    conversationId: conversationId(),
    key: text().notNull(),
    position: integer().notNull(),
    bytes: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.key, table.position] })],
);

/** A row for each delete whose words may still be on disk. See `erasures.ts`. */
export const erasures = sqliteTable('erasures', { id: integer().primaryKey({ autoIncrement: true }) });
