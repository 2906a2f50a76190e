import { and, count, desc, eq, sum } from 'drizzle-orm';
import { migrate } from 'drizzle-orm/libsql/migrator';
import type { Access, ChildStore, MemoryRows, Store, Traces } from '@/lib/runners/store';
import { Connection, ignoreConstraint } from './connection';
import { type Desk, libsqlDesk } from './desk';
import { libsqlEventLog } from './event-log';
import { type Figures, libsqlFigures } from './figures';
import { libsqlGuideIndex } from './guide-index';
import { libsqlMemoryRows } from './memory-rows';
import { childTurns, conversations, grants, traces } from './schema';
import { type StaffDatabase, staffDatabase } from './staff-database';

/** The desk and its sign-in need a database, so no other store has them. */
export interface LibsqlStore extends Store {
  memory: MemoryRows;
  desk: Desk;
  figures: Figures;
  staff: StaffDatabase;
}

/** Opens a `file:` path or a libSQL URL, and applies the migrations that it lacks. */
export async function openLibsqlStore(options: {
  url: string;
  authToken?: string;
  migrationsFolder: string;
}): Promise<LibsqlStore> {
  const connection = new Connection(options);
  const applyMigrations = () => connection.run((db) => migrate(db, options));
  // Of two processes that start together, one fails on the other's tables, and then finds nothing to apply.
  await applyMigrations().catch(applyMigrations);
  return {
    log: libsqlEventLog(connection),
    access: libsqlAccess(connection),
    traces: libsqlTraces(connection),
    guide: libsqlGuideIndex(connection),
    memory: libsqlMemoryRows(connection),
    child: (conversationId, name) => libsqlChild(connection, conversationId, name),
    desk: libsqlDesk(connection),
    figures: libsqlFigures(connection),
    staff: staffDatabase(connection),
    close: () => connection.close(),
  };
}

function libsqlAccess(connection: Connection): Access {
  return {
    async grant(browser, conversationId) {
      await connection
        .run((db) => db.insert(grants).values({ browser, conversationId }))
        .catch(ignoreConstraint);
    },
    async isGranted(browser, conversationId) {
      const matches = and(eq(grants.browser, browser), eq(grants.conversationId, conversationId));
      return (await connection.run((db) => db.$count(grants, matches))) > 0;
    },
    async grantedTo(browser, limit) {
      const rows = await connection.run((db) =>
        db
          .select({ id: conversations.id })
          .from(grants)
          .innerJoin(conversations, eq(conversations.id, grants.conversationId))
          .where(eq(grants.browser, browser))
          .orderBy(desc(conversations.updatedAt))
          .limit(limit),
      );
      return rows.map(({ id }) => id);
    },
    async findByLink(linkToken) {
      const row = await connection.run((db) =>
        db
          .select({ id: conversations.id })
          .from(conversations)
          .where(eq(conversations.linkToken, linkToken))
          .get(),
      );
      return row?.id;
    },
  };
}

function libsqlTraces(connection: Connection): Traces {
  return {
    async save(conversationId, trace) {
      await connection
        .run((db) => db.insert(traces).values({ conversationId, trace }))
        .catch(ignoreConstraint);
    },
    async list(conversationId, limit) {
      const rows = await connection.run((db) =>
        db
          .select()
          .from(traces)
          .where(eq(traces.conversationId, conversationId))
          .orderBy(desc(traces.id))
          .limit(limit),
      );
      return rows.reverse().map(({ trace }) => trace);
    },
  };
}

function libsqlChild(connection: Connection, conversationId: string, child: string): ChildStore {
  const own = and(eq(childTurns.conversationId, conversationId), eq(childTurns.child, child));
  return {
    async append(turn) {
      await connection
        .run((db) => db.insert(childTurns).values({ conversationId, child, ...turn }))
        .catch(ignoreConstraint);
    },
    async messages(turns) {
      const rows = await connection.run((db) =>
        db.select().from(childTurns).where(own).orderBy(desc(childTurns.id)).limit(turns),
      );
      return rows.reverse().flatMap(({ messages }) => messages);
    },
    async counts() {
      const row = await connection.run((db) =>
        db
          .select({ turns: count(), tokens: sum(childTurns.tokens) })
          .from(childTurns)
          .where(own)
          .get(),
      );
      return { turns: row?.turns ?? 0, tokens: Number(row?.tokens ?? 0) };
    },
  };
}
