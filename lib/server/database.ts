import { join } from 'node:path';
import { type LibsqlStore, openLibsqlStore } from '@/db/libsql-store';
import type { Settings } from './settings/settings';

export function openDatabase(
  { database }: Pick<Settings, 'database'>,
  home: string,
  onError?: (error: unknown) => void,
): Promise<LibsqlStore> {
  const migrationsFolder = join(/* turbopackIgnore: true */ home, 'db/migrations');
  return openLibsqlStore({ ...database, migrationsFolder, onError }).catch((cause: Error) => {
    throw new Error(`The database at DATABASE_URL can't be opened: ${cause.message}`, { cause });
  });
}
