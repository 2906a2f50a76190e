import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runTool } from './tools';

function onPath(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ['chromium', 'chromium-browser']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

/** The Chromium on the PATH, else Playwright's own (an empty path), else Debian's. */
export function findBrowser(): string {
  const found = process.env.CHROMIUM_PATH || onPath();
  if (found) return found;
  try {
    runTool('playwright install chromium --only-shell');
    return '';
  } catch {
    console.log(
      'Playwright’s browser can’t be downloaded, so the system package chromium is about to be installed, with apt-get. ' +
        'To avoid that, stop now and set CHROMIUM_PATH, or run `npm run test:quick`, which needs no browser.',
    );
  }
  spawnSync('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium', {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  const installed = onPath();
  if (!installed) throw new Error('The browser tests need Chromium. Install it, or set CHROMIUM_PATH.');
  return installed;
}
