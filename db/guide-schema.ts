import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { PageEdit, Wording } from '@/lib/guide/edits';
import { conversationId } from './schema';

/** Admins' changes to guides. Rows are only added, so a process reads just those after the last that it has. */
export const guideEdits = sqliteTable(
  'guide_edits',
  {
    position: integer().primaryKey({ autoIncrement: true }),
    workflow: text().notNull(),
    slug: text().notNull(),
    key: text().notNull(),
    revision: integer().notNull(),
    values: text({ mode: 'json' }).notNull().$type<Partial<Wording>>(),
    over: text({ mode: 'json' }).$type<Wording>(),
    isRetired: integer('is_retired', { mode: 'boolean' }).notNull(),
    title: text().notNull(),
    page: text({ mode: 'json' }).$type<PageEdit>(),
    by: text().notNull(),
    at: text().notNull(),
  },
  // The compare-and-swap: of two edits of the same revision, the second breaks this index.
  (table) => [uniqueIndex('guide_edits_revision').on(table.workflow, table.slug, table.key, table.revision)],
);

/** A question that the guide didn't answer. Its words are read from the event, so erasing and forgetting reach them. */
export const guideGaps = sqliteTable(
  'guide_gaps',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    workflow: text().notNull(),
    conversationId: conversationId(),
    /** The reply's, and the question's place among its `gaps`. */
    sequence: integer().notNull(),
    place: integer().notNull(),
  },
  (table) => [
    index('guide_gaps_workflow').on(table.workflow),
    index('guide_gaps_reply').on(table.conversationId, table.sequence),
  ],
);

/** An answer to a traveler that may become a section. It has no words either. */
export const guideAnswers = sqliteTable(
  'guide_answers',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    workflow: text().notNull(),
    conversationId: conversationId(),
    sequence: integer().notNull(),
    by: text().notNull(),
    at: text().notNull(),
  },
  (table) => [uniqueIndex('guide_answers_event').on(table.conversationId, table.sequence)],
);

/** A file that has been read, and not yet published. The file itself is not kept. */
export const guideUploads = sqliteTable('guide_uploads', {
  id: integer().primaryKey({ autoIncrement: true }),
  workflow: text().notNull(),
  file: text().notNull(),
  title: text().notNull(),
  by: text().notNull(),
  at: text().notNull(),
});

export const guideUploadSections = sqliteTable(
  'guide_upload_sections',
  {
    upload: integer()
      .notNull()
      .references(() => guideUploads.id, { onDelete: 'cascade' }),
    place: integer().notNull(),
    revision: integer().notNull(),
    wording: text({ mode: 'json' }).notNull().$type<Wording>(),
    isDropped: integer('is_dropped', { mode: 'boolean' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.upload, table.place] })],
);
