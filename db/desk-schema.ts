import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Editable } from '@/lib/core/catalogues/edits';
import type { ConversationStatus } from '@/lib/core/desk/status';
import type { TaskKind } from '@/lib/core/desk/tasks';
import type { Tally } from '@/lib/store/desk-rows';
import { conversationId } from './schema';

export const listings = sqliteTable(
  'listings',
  {
    number: integer().primaryKey(),
    conversationId: conversationId().unique(),
    workflow: text().notNull(),
    startedAt: text('started_at').notNull(),
    status: text('standing').notNull().$type<ConversationStatus>(),
    date: text(),
    asking: text(),
    /** Keys with a space between. */
    completeGoals: text('complete_goals').notNull(),
  },
  (table) => [index('listings_date').on(table.date)],
);

export const tasks = sqliteTable(
  'tasks',
  {
    conversationId: conversationId(),
    key: text().notNull(),
    kind: text().notNull().$type<TaskKind>(),
    /** Its place in `URGENCIES`. */
    urgency: integer().notNull(),
    since: text().notNull(),
    date: text(),
    showFrom: text('show_from'),
    soonFrom: text('soon_from'),
    claimedBy: text('claimed_by'),
    snoozedUntil: text('snoozed_until'),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.key] })],
);

/** Triggers keep the FTS5 table `search` in step with this one, also when an erasure cascades here. */
export const searchTexts = sqliteTable(
  'search_texts',
  {
    /** The listing's number, then `TEXT_BITS` that count its texts. A match so needs no join to say whose it is. */
    id: integer().primaryKey(),
    conversationId: conversationId(),
    text: text().notNull(),
  },
  (table) => [index('search_texts_conversation').on(table.conversationId)],
);

export const tallies = sqliteTable(
  'tallies',
  {
    conversationId: conversationId(),
    kind: text().notNull().$type<Tally['kind']>(),
    key: text().notNull(),
    day: text().notNull(),
    amount: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.conversationId, table.kind, table.key, table.day] })],
);

/** The digest of the source that every conversation of a workflow has been brought under. */
export const adoptedSources = sqliteTable('adopted_sources', {
  workflow: text().primaryKey(),
  digest: text().notNull(),
});

/** What is wrong with the site as a whole. Any process may raise one, and any that finds it mended clears it. */
export const alerts = sqliteTable('alerts', {
  subject: text().primaryKey(),
  text: text().notNull(),
  since: text().notNull(),
});

/** Hosted models' tokens by UTC day. Unlike `tallies`, it is not lowered by an erasure. */
export const spending = sqliteTable('spending', {
  day: text().primaryKey(),
  tokens: integer().notNull(),
});

/** What has been used of each rate limit. A row is removed once its window has ended. */
export const rateLimits = sqliteTable('rate_limits', {
  /** A keyed digest of the limit and of whom it counts. */
  key: text().primaryKey(),
  used: integer().notNull(),
  /** In milliseconds since 1970. */
  endsAt: integer('ends_at').notNull(),
});

/** Admins' changes to catalogues. Rows are only added, so a process reads just those after the last that it has. */
export const catalogueEdits = sqliteTable(
  'catalogue_edits',
  {
    position: integer().primaryKey({ autoIncrement: true }),
    workflow: text().notNull(),
    field: text().notNull(),
    option: text().notNull(),
    revision: integer().notNull(),
    values: text({ mode: 'json' }).notNull().$type<Editable>(),
    over: text({ mode: 'json' }).notNull().$type<Editable>(),
    by: text().notNull(),
    at: text().notNull(),
  },
  // The compare-and-swap: of two edits of the same revision, the second breaks this index.
  (table) => [
    uniqueIndex('catalogue_edits_revision').on(table.workflow, table.field, table.option, table.revision),
  ],
);
