import { and, count, desc, eq, sum } from 'drizzle-orm';
import type { Access, ChildStore, MemoryRows, Store, Traces } from '@/lib/store/store';
import { Connection, ignoreConstraint } from './connection';
import { type Desk, libsqlDesk } from './desk';
import { type Devices, libsqlDevices } from './devices';
import { Erasures } from './erasures';
import { libsqlEventLog } from './event-log';
import { type Figures, libsqlFigures } from './figures';
import { libsqlGuideIndex } from './guide-index';
import { type Links, libsqlLinks } from './links';
import { libsqlMemoryRows } from './memory-rows';
import { childTurns, conversations, grants, traces } from './schema';
import type { ServerOptions } from './server-driver';
import { libsqlSite, type Site } from './site';
import { type StaffDatabase, staffDatabase } from './staff-database';
import { statement } from './statement';
import { upgrade } from './upgrade';

/** The desk, its sign-in, pairing and sharing need a database, so no other store has them. */
export interface LibsqlStore extends Store {
  memory: MemoryRows;
  desk: Desk;
  devices: Devices;
  links: Links;
  figures: Figures;
  site: Site;
  staff: StaffDatabase;
  /** False means that erased words are still on disk, as a reader is in the way. The store goes on trying. */
  finishErasures(): Promise<boolean>;
}

export const DEFAULT_TRACES = 30;

interface Options extends ServerOptions {
  migrationsFolder: string;
  /** How many of each conversation's latest traces are kept. */
  traces?: number;
  /** Hears of faults in the store's background work. */
  onError?: (error: unknown) => void;
}

/** Opens a `file:` path or a libSQL URL, and applies the migrations that it lacks. */
export async function openLibsqlStore(options: Options): Promise<LibsqlStore> {
  const connection = new Connection(options);
  await upgrade(connection, options.migrationsFolder).catch(async (error) => {
    await connection.close();
    throw error;
  });
  const erasures = new Erasures(connection, options.onError ?? console.error);
  void erasures.watch();
  return {
    log: libsqlEventLog(connection, erasures),
    access: libsqlAccess(connection),
    traces: libsqlTraces(connection, options.traces ?? DEFAULT_TRACES),
    guide: libsqlGuideIndex(connection),
    memory: libsqlMemoryRows(connection, erasures),
    child: (conversationId, name) => libsqlChild(connection, conversationId, name),
    desk: libsqlDesk(connection),
    devices: libsqlDevices(connection, erasures),
    links: libsqlLinks(connection),
    figures: libsqlFigures(connection),
    site: libsqlSite(connection),
    staff: staffDatabase(connection),
    finishErasures: () => erasures.finish(),
    close: () => erasures.close().then(() => connection.close()),
  };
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
