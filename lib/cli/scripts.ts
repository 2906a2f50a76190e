import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from './browser';
import { buildEmbedScript, buildIfChanged } from './build';
import { main } from './main';
import { openProject } from './project';
import { serve } from './serve';
import { installSqld } from './sqld';
import { runTool } from './tools';

/** A database that lasts as long as the process, and nothing that reaches a provider, a supplier or a mailbox. */
function throwAwayProject(more: Record<string, string> = {}) {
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
  return openProject();
}

/** What a checkout's npm scripts run. */
export const scripts = {
  cli: (...args: string[]) => main(args, { beforeServing: buildIfChanged }),

  dev() {
    buildEmbedScript();
    return serve({ ...openProject({ isDev: true }), isDev: true }, { dev: true });
  },

  async demo() {
    const project = throwAwayProject();
    buildIfChanged();
    const { playDemo } = await import('@/lib/cli/demo/play-demo');
    console.log('Playing the sample conversations…');
    console.log(
      `${(await playDemo(project)).length} are in a database that lasts until you stop the server: DATABASE_URL=${process.env.DATABASE_URL}`,
    );
    await serve({ ...project, isDev: false });
  },

  async package() {
    buildIfChanged();
    await (await import('./package')).buildPackage();
  },

  async 'bench:dialogues'(...args: string[]) {
    const { run } = await import('@/bench/dialogues');
    await run(openProject().settings, args);
  },

  'bench:grounding': async (...args: string[]) => (await import('@/bench/grounding')).run(args),

  'bench:guide': async (...args: string[]) => (await import('@/bench/guide')).run(args),

  'bench:peers': async (...args: string[]) => (await import('@/bench/peers')).run(args),

  async 'bench:desk'(...args: string[]) {
    const { run } = await import('@/bench/desk');
    await run(throwAwayProject({ PORT: '0', THROUGHLINE_HOST: '' }), args);
    process.exit();
  },

  async 'bench:speed'(...args: string[]) {
    if (args.length === 0 || args.includes('network')) installSqld();
    await (await import('@/bench/speed')).run(throwAwayProject(), args);
  },

  'test:quick'() {
    runTool('biome ci --error-on-warnings');
    runTool('next typegen');
    runTool('tsc');
    runTool('vitest run --project quick');
  },

  test() {
    runTool('biome ci --error-on-warnings');
    // The build writes the routes' types, so it comes before the type checker.
    buildIfChanged();
    runTool('tsc');
    installSqld();
    runTool('vitest run');
    runTool('playwright test', { CHROMIUM_PATH: findBrowser() });
  },
};
