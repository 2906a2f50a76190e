import { and, desc, eq } from 'drizzle-orm';
import type { Access, FileBytes, MemoryRows, Store } from '@/lib/store/store';
import { type CatalogueEditLog, libsqlCatalogueEdits } from './catalogue-edits';
import { libsqlChild } from './child-turns';
import { Connection, ignoreConstraint } from './connection';
import { type Desk, libsqlDesk } from './desk';
import { type Destinations, libsqlDestinations } from './destinations';
import { type Devices, libsqlDevices } from './devices';
import { Erasures } from './erasures';
import { libsqlEventLog } from './event-log';
import { type Figures, libsqlFigures } from './figures';
import { libsqlFiles } from './files';
import { type GuideDrafts, libsqlGuideDrafts } from './guide-drafts';
import { type GuideEditFeed, libsqlGuideEdits } from './guide-edits';
import { type GuideGaps, libsqlGuideGaps } from './guide-gaps';
import { libsqlGuideIndex } from './guide-index';
import { type Links, libsqlLinks } from './links';
import { libsqlMemoryRows } from './memory-rows';
import { libsqlNotices, type Notices } from './notices';
import { libsqlRateLimits, type RateLimits } from './rate-limits';
import { conversations, grants } from './schema';
import type { ServerOptions } from './server-driver';
import { libsqlSite, type Site } from './site';
import { type StaffDatabase, staffDatabase } from './staff-database';
import { libsqlStarts, type StartsOf } from './starts';
import { build, prepared } from './statement';
import { libsqlTraces } from './traces';
import { upgrade } from './upgrade';

/** The desk, its sign-in, pairing and sharing need a database, so no other store has them. */
export interface LibsqlStore extends Store {
  memory: MemoryRows;
  files: FileBytes;
  desk: Desk;
  devices: Devices;
  links: Links;
  startsOf: StartsOf;
  figures: Figures;
  site: Site;
  rateLimits: RateLimits;
  catalogueEdits: CatalogueEditLog;
  guideEdits: GuideEditFeed;
  guideDrafts: GuideDrafts;
  guideGaps: GuideGaps;
  staff: StaffDatabase;
  notices: Notices;
  destinations: Destinations;
  /** False means that erased words are still on disk, as a reader is in the way. The store goes on trying. */
  finishErasures(): Promise<boolean>;
  /** What is amiss in how a libSQL server was started. */
  warnings(): Promise<string[]>;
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
  const { onError = console.error } = options;
  const erasures = new Erasures(connection, onError);
  void erasures.watch();
  const guideEdits = libsqlGuideEdits(connection);
  const guide = libsqlGuideIndex(connection, guideEdits, onError);
  return {
    log: libsqlEventLog(connection, erasures),
    access: libsqlAccess(connection),
    traces: libsqlTraces(connection, options.traces ?? DEFAULT_TRACES),
    guide,
    memory: libsqlMemoryRows(connection, erasures),
    files: libsqlFiles(connection),
    child: (conversationId, name) => libsqlChild(connection, conversationId, name),
    desk: libsqlDesk(connection),
    devices: libsqlDevices(connection, erasures),
    links: libsqlLinks(connection),
    startsOf: libsqlStarts(connection),
    figures: libsqlFigures(connection),
    site: libsqlSite(connection),
    rateLimits: libsqlRateLimits(connection),
    catalogueEdits: libsqlCatalogueEdits(connection),
    guideEdits,
    guideDrafts: libsqlGuideDrafts(connection),
    guideGaps: libsqlGuideGaps(connection),
    staff: staffDatabase(connection),
    notices: libsqlNotices(connection),
    destinations: libsqlDestinations(connection),
    finishErasures: () => erasures.finish(),
    warnings: () => connection.warnings(),
    async close() {
      await Promise.all([guide.close(), erasures.close()]);
      await connection.close();
    },
  };
}

const selectGrant = prepared<{ browser: string; id: string }>(({ browser, id }) =>
  build
    .select()
    .from(grants)
    .where(and(eq(grants.browser, browser), eq(grants.conversationId, id))),
);

function libsqlAccess(connection: Connection): Access {
  return {
    async grant(browser, conversationId) {
      await connection
        .run((db) => db.insert(grants).values({ browser, conversationId }))
        .catch(ignoreConstraint);
    },
    isGranted: (browser, id) => connection.exists(selectGrant({ browser, id })),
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
