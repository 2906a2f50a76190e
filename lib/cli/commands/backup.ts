import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backUp, isInUse, restore } from '@/db/backup';
import { pathOf } from '@/db/connection';
import { needDatabase, type Project } from '@/lib/cli/project';
import { typedPath } from '@/lib/cli/typed-path';
import { UsageError } from '@/lib/cli/usage-error';
import { counted } from '@/lib/core/base/prose';

const stamp = () => new Date().toISOString().replace(/[:.]/g, '-');

function fileOf({ settings }: Project): string {
  const path = pathOf(settings.database.url);
  if (!path) throw new UsageError('DATABASE_URL is a server. Use that server’s own backups.');
  return resolve(path);
}

export async function backUpProject(project: Project, typed: string | undefined): Promise<void> {
  const database = fileOf(project);
  needDatabase(project.settings);
  const target = typed ? typedPath(typed) : join(database, '..', 'backups', `${stamp()}.db`);
  if (existsSync(target)) throw new UsageError(`${typed} exists already. Name a new file.`);
  console.log(`Saved ${counted(await backUp(database, target), 'conversation')} to ${target}`);
}

export async function restoreProject(project: Project, typed: string): Promise<void> {
  const [database, backup] = [fileOf(project), typedPath(typed)];
  if (!existsSync(backup)) throw new UsageError(`There is no file ${typed}.`);
  if (await isInUse(database)) throw new UsageError('A server has the database open. Stop it first.');
  const aside = `${database}.replaced-${stamp()}`;
  const count = await restore(backup, database, aside).catch((cause: Error) => {
    throw new UsageError(`${typed} could not be restored, and nothing was changed: ${cause.message}`, {
      cause,
    });
  });
  console.log(
    `Restored ${counted(count, 'conversation')}.${existsSync(aside) ? ` The database that was there is now ${aside}` : ''}`,
  );
}
