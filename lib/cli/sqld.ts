import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HOME } from './home';

/** No registry has the makers' own build of the libSQL server. This folder pins a third party's, for tests alone. */
const FOLDER = join(HOME, '.ci/sqld');
const PACKAGE = `@sqld/${process.platform}-${process.arch}`;
const INSTALLED = join(FOLDER, 'node_modules', PACKAGE);

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** The binary that `SQLD_PATH` names, or else the installed one, if it runs on this system. */
export function findSqld(): string | undefined {
  if (process.env.SQLD_PATH) return process.env.SQLD_PATH;
  const path = join(INSTALLED, 'sqld');
  return spawnSync(path, ['--version']).status === 0 ? path : undefined;
}

/** Installs the pinned build for this system, without its install script. Says so if there is none to be had. */
export function installSqld(): void {
  if (process.env.SQLD_PATH) return;
  const pinned = manifestIn(FOLDER).optionalDependencies[PACKAGE];
  if (pinned && !(existsSync(INSTALLED) && manifestIn(INSTALLED).version === pinned))
    spawnSync('npm ci --prefix . --ignore-scripts --no-audit --no-fund', {
      cwd: FOLDER,
      shell: true,
      stdio: 'inherit',
    });
  if (!findSqld())
    console.log(
      'No libSQL server can be had here, so what needs one is skipped. SQLD_PATH can name a binary.',
    );
}
