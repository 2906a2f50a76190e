import { and, eq, isNull, or, sql } from 'drizzle-orm';
import type { Connection } from './connection';
import { conversations, grants } from './schema';
import { build, excluded, statementOf } from './statement';

export type Links = ReturnType<typeof libsqlLinks>;
export type LinkKind = typeof grants.$inferSelect.link;

/** A conversation's two links, and who came by each. */
export function libsqlLinks(connection: Connection) {
  return {
    find: (token: string) =>
      connection.run((db) =>
        db
          .select({ id: conversations.id, traveler: conversations.traveler })
          .from(conversations)
          .where(or(eq(conversations.linkToken, token), eq(conversations.shareToken, token)))
          .get(),
      ),

    /** One statement, so that a link which is being revoked admits nobody. */
    async admit(browser: string, token: string): Promise<void> {
      const isPrivate = eq(conversations.linkToken, token);
      const visit = build
        .select({
          browser: sql`${browser}`.as('browser'),
          conversationId: conversations.id,
          link: sql`iif(${isPrivate}, 'private', 'share')`.as('link'),
        })
        .from(conversations)
        .where(or(isPrivate, eq(conversations.shareToken, token)));
      const grant = build
        .insert(grants)
        .select(visit)
        .onConflictDoUpdate({
          target: [grants.browser, grants.conversationId],
          set: { link: excluded(grants.link) },
        });
      await connection.writes.add([statementOf(grant)]);
    },

    tokensOf: (id: string) =>
      connection.run((db) =>
        db
          .select({ private: conversations.linkToken, share: conversations.shareToken })
          .from(conversations)
          .where(eq(conversations.id, id))
          .get(),
      ),

    visitorsOf: (id: string) =>
      connection.run((db) =>
        db
          .select({ browser: grants.browser, link: grants.link })
          .from(grants)
          .where(eq(grants.conversationId, id)),
      ),

    /** A share link that exists already stays. */
    async share(id: string, token: string): Promise<void> {
      const unshared = and(eq(conversations.id, id), isNull(conversations.shareToken));
      await connection.writes.add([
        statementOf(build.update(conversations).set({ shareToken: token }).where(unshared)),
      ]);
    },

    /** Shuts out all who came by it. Emails need a private link, so that one gets `replacement` as its secret. */
    async revoke(id: string, link: LinkKind, replacement: string): Promise<void> {
      const change: Partial<typeof conversations.$inferInsert> =
        link === 'share' ? { shareToken: null } : { linkToken: replacement };
      await connection.writes.add([
        statementOf(build.update(conversations).set(change).where(eq(conversations.id, id))),
        statementOf(build.delete(grants).where(and(eq(grants.conversationId, id), eq(grants.link, link)))),
      ]);
    },
  };
}
