import { integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Urgency } from '@/lib/core/desk/tasks';
import { conversationId } from './schema';
import { user } from './staff-schema';

/** By channel, the urgencies that a member wants to hear of. */
export type Choices = Record<'email' | 'push', Urgency[]>;

/** As a browser gives it. */
export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

const memberId = () =>
  text('member_id')
    .notNull()
    .references(() => user.id, { onDelete: 'cascade' });

/** A member who has never chosen has no row. */
export const notificationChoices = sqliteTable('notification_choices', {
  memberId: memberId().primaryKey(),
  choices: text({ mode: 'json' }).notNull().$type<Choices>(),
});

/** For each task, the latest time that staff were to be told of it. Telling them again takes a new, higher number. */
export const notices = sqliteTable(
  'notices',
  {
    number: integer().primaryKey({ autoIncrement: true }),
    conversationId: conversationId(),
    key: text().notNull(),
    /** When the task joined the queue, or last came back to it. */
    queuedAt: text('queued_at').notNull(),
    /** Its place in `URGENCIES`. */
    level: integer().notNull(),
    repeats: integer().notNull(),
    /** The member who had claimed it. */
    holder: text(),
    at: text().notNull(),
  },
  (table) => [uniqueIndex('notices_task').on(table.conversationId, table.key)],
);

/** A member's mailbox, or one of their browsers. Each reads the notices in order, at its own pace. */
export const destinations = sqliteTable('destinations', {
  id: text().primaryKey(),
  memberId: memberId(),
  /** A mailbox has neither. */
  subscription: text({ mode: 'json' }).$type<Subscription>(),
  label: text(),
  /** The number of the last notice that it has dealt with. */
  toldUpTo: integer('told_up_to').notNull(),
  notBefore: text('not_before').notNull().default(''),
  /** A process has begun to send, and has not said how that went. */
  isSending: integer('is_sending', { mode: 'boolean' }).notNull().default(false),
  sentAt: text('sent_at'),
  /** Of the tries since the last that succeeded. */
  failures: integer().notNull().default(0),
  problem: text(),
  /** The push service no longer knows the browser. */
  isGone: integer('is_gone', { mode: 'boolean' }).notNull().default(false),
});
