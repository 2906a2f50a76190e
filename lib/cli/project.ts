import { existsSync } from 'node:fs';
import nextEnv from '@next/env';
import { pathOf } from '@/db/connection';
import type { Launch } from '@/lib/server/launch';
import { readSettings, type Settings } from '@/lib/server/settings/settings';
import { HOME } from './home';
import { typedPath } from './typed-path';
import { UsageError } from './usage-error';

export type Project = Pick<Launch, 'settings' | 'places'>;

/** Moves into the project's folder, to which its `.env` and its database's path are relative, and reads its settings. */
export function openProject({ dir, isDev = false }: { dir?: string; isDev?: boolean } = {}): Project {
  if (dir && !existsSync(typedPath(dir))) throw new UsageError(`There is no folder ${dir}.`);
  if (dir) process.chdir(typedPath(dir));
  const project = process.cwd();
  nextEnv.loadEnvConfig(project, isDev);
  try {
    return { settings: readSettings(process.env), places: { project, home: HOME } };
  } catch (cause) {
    throw new UsageError(Object(cause).message, { cause });
  }
}

/** For commands that read conversations. Opening a file that isn't there would create it. */
export function needDatabase({ database }: Settings): void {
  const path = pathOf(database.url);
  if (path && !existsSync(path))
    throw new UsageError(
      `There is no database at ${path}. Conversations are stored by dev and start, and DATABASE_URL names another file.`,
    );
}
