import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';

// The first four tables are better-auth's, which dictates their exported names and properties.

const instant = (name: string) => integer(name, { mode: 'timestamp_ms' });
const common = () => ({
  id: text().primaryKey(),
  createdAt: instant('created_at').notNull(),
  updatedAt: instant('updated_at').notNull(),
});
const userId = () =>
  text('user_id')
    .notNull()
    .references(() => user.id, { onDelete: 'cascade' });

export const user = sqliteTable('staff', {
  ...common(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: integer('email_verified', { mode: 'boolean' }).notNull(),
  image: text(),
  role: text().notNull(),
});

export const session = sqliteTable(
  'staff_sessions',
  {
    ...common(),
    userId: userId(),
    token: text().notNull().unique(),
    expiresAt: instant('expires_at').notNull(),
    ipAddress: text('ip_address'),
    userAgent: text('user_agent'),
  },
  (table) => [index('staff_sessions_user').on(table.userId)],
);

export const account = sqliteTable('staff_accounts', {
  ...common(),
  userId: userId(),
  accountId: text('account_id').notNull(),
  providerId: text('provider_id').notNull(),
  password: text(),
  accessToken: text('access_token'),
  refreshToken: text('refresh_token'),
  idToken: text('id_token'),
  accessTokenExpiresAt: instant('access_token_expires_at'),
  refreshTokenExpiresAt: instant('refresh_token_expires_at'),
  scope: text(),
});

export const verification = sqliteTable('staff_links', {
  ...common(),
  identifier: text().notNull().unique(),
  value: text().notNull(),
  expiresAt: instant('expires_at').notNull(),
});

export const secrets = sqliteTable('secrets', { name: text().primaryKey(), value: text().notNull() });
