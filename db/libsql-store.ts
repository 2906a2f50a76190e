import { and, count, desc, eq, sum } from 'drizzle-orm';
import { migrate } from 'drizzle-orm/libsql/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import type { Access, ChildStore, MemoryRows, Store, Traces } from '@/lib/runners/store';
import { Connection, ignoreConstraint } from './connection';
import { type Desk, libsqlDesk } from './desk';
import { libsqlEventLog } from './event-log';
import { type Figures, libsqlFigures } from './figures';
import { libsqlGuideIndex } from './guide-index';
import { libsqlMemoryRows } from './memory-rows';
import { childTurns, conversations, grants, traces } from './schema';
import { libsqlSite, type Site } from './site';
import { type StaffDatabase, staffDatabase } from './staff-database';
import { statement } from './statement';

/** The desk and its sign-in need a database, so no other store has them. */
export interface LibsqlStore extends Store {
  memory: MemoryRows;
  desk: Desk;
  figures: Figures;
  site: Site;
  staff: StaffDatabase;
}

export const DEFAULT_TRACES = 30;

/** Opens a `file:` path or a libSQL URL, and applies the migrations that it lacks. */
export async function openLibsqlStore(options: {
  url: string;
  authToken?: string;
  migrationsFolder: string;
  /** How many of each conversation's latest traces are kept. */
  traces?: number;
}): Promise<LibsqlStore> {
  const connection = new Connection(options);
  await refuseNewer(connection, options);
  const applyMigrations = () => connection.run((db) => migrate(db, options));
  // Of two processes that start together, one fails on the other's tables, and then finds nothing to apply.
  await applyMigrations().catch(applyMigrations);
  return {
    log: libsqlEventLog(connection),
    access: libsqlAccess(connection),
    traces: libsqlTraces(connection, options.traces ?? DEFAULT_TRACES),
    guide: libsqlGuideIndex(connection),
    memory: libsqlMemoryRows(connection),
    child: (conversationId, name) => libsqlChild(connection, conversationId, name),
    desk: libsqlDesk(connection),
    figures: libsqlFigures(connection),
    site: libsqlSite(connection),
    staff: staffDatabase(connection),
    close: () => connection.close(),
  };
}

/** Every change to what is stored comes with a migration, so one that this release doesn't have marks a newer database. */
async function refuseNewer(connection: Connection, options: { migrationsFolder: string }): Promise<void> {
  const known = readMigrationFiles(options).at(-1)?.folderMillis ?? 0;
  const applied = await connection.run(
    async ({ $client }) => {
      const { rows } = await $client.execute(
        "SELECT 1 FROM sqlite_master WHERE name = '__drizzle_migrations'",
      );
      return rows.length > 0
        ? (await $client.execute('SELECT max(created_at) FROM __drizzle_migrations')).rows[0]?.[0]
        : 0;
    },
    { isBare: true },
  );
  if (Number(applied) <= known) return;
  await connection.close();
  throw new Error(
    'A newer release of Throughline has written to it. It is untouched: run that release, or restore a backup.',
  );
}

function libsqlAccess(connection: Connection): Access {
  return {
    async grant(browser, conversationId) {
      await connection
        .run((db) => db.insert(grants).values({ browser, conversationId }))
        .catch(ignoreConstraint);
    },
    isGranted: (browser, id) =>
      connection.exists(
        statement`SELECT 1 FROM grants WHERE browser = ${browser} AND conversation_id = ${id}`,
      ),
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

function libsqlTraces(connection: Connection, kept: number): Traces {
  return {
    async save(id, trace) {
      const prune = statement`DELETE FROM traces WHERE conversation_id = ${id}
        AND id <= (SELECT id FROM traces WHERE conversation_id = ${id} ORDER BY id DESC LIMIT 1 OFFSET ${kept})`;
      const insert = statement`INSERT INTO traces (conversation_id, trace) VALUES (${id}, ${JSON.stringify(trace)})`;
      await connection.writes.add(kept > 0 ? [insert, prune] : [prune], { canWait: true });
    },
    async list(conversationId, limit) {
      await connection.writes.flush();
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
    async append({ messages, tokens }) {
      await connection.writes.add([
        statement`INSERT INTO child_turns (conversation_id, child, messages, tokens) VALUES (${conversationId}, ${child}, ${JSON.stringify(messages)}, ${tokens})`,
      ]);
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
