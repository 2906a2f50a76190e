import { migrate } from 'drizzle-orm/libsql/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import type { Connection } from './connection';

/** Applies the migrations that a database lacks. */
export async function upgrade(connection: Connection, migrationsFolder: string): Promise<void> {
  await refuseNewer(connection, { migrationsFolder });
  const apply = () => connection.run((db) => migrate(db, { migrationsFolder }), { isSlow: true });
  // Of two processes that start together, one fails on the other's tables, and then finds nothing to apply.
  await apply().catch(apply);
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
  throw new Error(
    'A newer release of Throughline has written to it. It is untouched: run that release, or restore a backup.',
  );
}
