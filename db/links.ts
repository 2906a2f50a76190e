import { eq, or } from 'drizzle-orm';
import type { Connection } from './connection';
import { conversations, grants } from './schema';
import { statement } from './statement';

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
      await connection.writes.add([
        statement`INSERT INTO grants (browser, conversation_id, link)
          SELECT ${browser}, id, iif(link_token = ${token}, 'private', 'share') FROM conversations
          WHERE link_token = ${token} OR share_token = ${token}
          ON CONFLICT DO UPDATE SET link = excluded.link`,
      ]);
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
      await connection.writes.add([
        statement`UPDATE conversations SET share_token = ${token} WHERE id = ${id} AND share_token IS NULL`,
      ]);
    },

    /** Shuts out all who came by it. Emails need a private link, so that one gets `replacement` as its secret. */
    async revoke(id: string, link: LinkKind, replacement: string): Promise<void> {
      const change =
        link === 'share' ? statement`share_token = NULL` : statement`link_token = ${replacement}`;
      await connection.writes.add([
        statement`UPDATE conversations SET ${change} WHERE id = ${id}`,
        statement`DELETE FROM grants WHERE conversation_id = ${id} AND link = ${link}`,
      ]);
    },
  };
}
