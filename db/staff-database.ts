import { randomBytes } from 'node:crypto';
import { drizzle } from 'drizzle-orm/sqlite-proxy';
import type { Connection } from './connection';
import * as schema from './staff-schema';

export type StaffDatabase = ReturnType<typeof staffDatabase>;

export function staffDatabase(connection: Connection) {
  return {
    schema,

    /** For better-auth. Each statement takes its turn in the connection's queue. */
    db: drizzle(async (sql, args, method) => {
      const { rows, rowsAffected } = await connection.run((db) => db.$client.execute({ sql, args }));
      const values = rows.map((row) => Array.from(row));
      return { rows: method === 'get' ? (values[0] ?? []) : values, rowsAffected };
    }),

    /** Made by whichever process asks first, and the same for all of them after that. */
    async secret(name: string, first = randomBytes(32).toString('base64url')): Promise<string> {
      const fresh = { name, value: first };
      const { value } = await connection.run((db) =>
        db
          .insert(schema.secrets)
          .values(fresh)
          .onConflictDoUpdate({ target: schema.secrets.name, set: { name } })
          .returning()
          .get(),
      );
      return value;
    },
  };
}
