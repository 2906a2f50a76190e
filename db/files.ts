import { and, eq, inArray } from 'drizzle-orm';
import type { FileBytes } from '@/lib/store/store';
import { type Connection, ignoreConstraint } from './connection';
import { fileChunks } from './schema';

/** A file's write holds the event loop, and a libSQL server limits the size of an answer, so each moves this much. */
const CHUNK_BYTES = 512 * 1024;

export function libsqlFiles(connection: Connection): FileBytes {
  return {
    async put(conversationId, key, whole) {
      for (let position = 0; position * CHUNK_BYTES < whole.length; position++) {
        const bytes = Buffer.from(whole.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES));
        await connection
          .run((db) => db.insert(fileChunks).values({ conversationId, key, position, bytes }))
          .catch(ignoreConstraint);
      }
    },

    async get(conversationId, key) {
      const own = and(eq(fileChunks.conversationId, conversationId), eq(fileChunks.key, key));
      const chunks: Buffer[] = [];
      do {
        const next = and(own, eq(fileChunks.position, chunks.length));
        const row = await connection.run((db) => db.select().from(fileChunks).where(next).get());
        if (!row) break;
        chunks.push(row.bytes);
      } while (chunks.at(-1)?.length === CHUNK_BYTES);
      return chunks.length > 0 ? Buffer.concat(chunks) : undefined;
    },

    async remove(conversationId, keys) {
      const theirs = and(eq(fileChunks.conversationId, conversationId), inArray(fileChunks.key, [...keys]));
      await connection.run((db) => db.delete(fileChunks).where(theirs));
    },
  };
}
