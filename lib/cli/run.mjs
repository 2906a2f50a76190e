// The entry of `npm start`, `npm test` and the other scripts. It runs on a bare clone, so it is plain
// JavaScript and imports no package until it has installed them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
process.env.INIT_CWD ??= process.cwd();
process.chdir(root);

// npm runs `prepare` to pack, to install from git, and also to install a checkout's own packages. That needs no build.
const { npm_command: command, npm_config_local_prefix: prefix = '' } = process.env;
if (process.argv[2] === 'package' && ['ci', 'install'].includes(command) && resolve(prefix) === resolve(root))
  process.exit();

process.env.NEXT_TELEMETRY_DISABLED = '1';

const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
const installed = packagesIn('node_modules/.package-lock.json');
const isStale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional, devOptional }]) =>
    path && !optional && !devOptional && installed[path]?.version !== version,
);
if (isStale) {
  console.log('Installing packages…');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}

const { createJiti } = await import('jiti');
const { scripts } = await createJiti(import.meta.url, { alias: { '@': root } }).import('./scripts.ts');
try {
  await scripts[process.argv[2]](...process.argv.slice(3));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
