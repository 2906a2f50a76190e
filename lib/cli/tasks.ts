import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadEnvConfig } from '@next/env';
import { readSettings } from '@/lib/server/settings/settings';
import { findBrowser } from './browser';
import { buildIfChanged } from './build';
import { serve } from './serve';
import { runTool } from './tools';

/** Read before the build, so that a bad setting is reported at once. */
function loadSettings({ dev }: { dev: boolean }) {
  loadEnvConfig(process.cwd(), dev);
  return readSettings(process.env);
}

/** A database that lasts as long as the process, and nothing that reaches a provider, a supplier or a mailbox. */
function throwAwaySettings(more: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  Object.assign(process.env, {
    DATABASE_URL: `file:${join(folder, 'throughline.db')}`,
    DATABASE_AUTH_TOKEN: '',
    THROUGHLINE_PUBLIC_URL: '',
    THROUGHLINE_MODEL: 'builtin',
    THROUGHLINE_PREPARATION_MODEL: '',
    THROUGHLINE_VOICE: '',
    THROUGHLINE_SUPPLIER_URL: '',
    SMTP_URL: '',
    ...more,
  });
  return loadSettings({ dev: false });
}

export const tasks = {
  async start() {
    const settings = loadSettings({ dev: false });
    buildIfChanged();
    await serve(settings, { dev: false });
  },

  dev: () => serve(loadSettings({ dev: true }), { dev: true }),

  async demo() {
    const settings = throwAwaySettings();
    buildIfChanged();
    const { playDemo } = await import('./demo/play-demo');
    console.log('Playing the sample conversations…');
    console.log(
      `${(await playDemo(settings)).length} are in a database that lasts until you stop the server: DATABASE_URL=${process.env.DATABASE_URL}`,
    );
    await serve(settings, { dev: false });
  },

  async 'reset-password'(email?: string) {
    const { resetPassword } = await import('./reset-password');
    await resetPassword(loadSettings({ dev: false }), email);
  },

  async scenarios(...args: string[]) {
    const { rehearse } = await import('./scenarios/rehearse');
    process.exitCode = (await rehearse(loadSettings({ dev: false }), args)) ? 0 : 1;
  },

  async 'bench:dialogues'(...args: string[]) {
    const { run } = await import('@/bench/dialogues');
    await run(loadSettings({ dev: false }), args);
  },

  async 'bench:desk'(...args: string[]) {
    const { run } = await import('@/bench/desk');
    await run(throwAwaySettings({ PORT: '0', THROUGHLINE_HOST: '' }), args);
    process.exit();
  },

  test() {
    runTool('biome ci --error-on-warnings');
    // The build writes the routes' types, so it comes before the type checker.
    buildIfChanged();
    runTool('tsc');
    runTool('vitest run');
    runTool('playwright test', { CHROMIUM_PATH: findBrowser() });
  },
};
