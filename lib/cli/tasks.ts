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

export const tasks = {
  async start() {
    const settings = loadSettings({ dev: false });
    buildIfChanged();
    await serve(settings, { dev: false });
  },

  dev: () => serve(loadSettings({ dev: true }), { dev: true }),

  test() {
    runTool('biome ci --error-on-warnings');
    // The build writes the routes' types, so it comes before the type checker.
    buildIfChanged();
    runTool('tsc');
    runTool('vitest run');
    runTool('playwright test', { CHROMIUM_PATH: findBrowser() });
  },
};
