// The entry of `npm start`, `npm test` and the other scripts. It runs on a bare clone, so it is plain
// JavaScript and imports no package until it has installed them.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
process.chdir(root);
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
const { tasks } = await createJiti(import.meta.url, { alias: { '@': root } }).import('./tasks.ts');
try {
  await tasks[process.argv[2]](...process.argv.slice(3));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
