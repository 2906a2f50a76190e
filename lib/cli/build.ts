import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { HOME } from './home';
import { runTool } from './tools';

const FOLDERS = ['app', 'components', 'db', 'lib'];
const FILES = [
  'instrumentation.ts',
  'next.config.ts',
  'package-lock.json',
  'postcss.config.mjs',
  'tsconfig.json',
];
/** The command and the workflows are loaded at start-up, and tests never are. Hidden files are an editor's or a system's. */
const NOT_BUILT = /^lib\/(workflows|testing|cli)\/|\.test(-d)?\.ts$|\/\./;
const STAMP = join(HOME, '.next/source-digest');

export function sourceDigest(root: string): string {
  const nested = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) =>
      join(folder, path).replaceAll(sep, '/'),
    ),
  );
  const hash = createHash('sha256');
  for (const path of [...FILES, ...nested].sort()) {
    const isFile = statSync(join(root, path), { throwIfNoEntry: false })?.isFile();
    if (isFile && !NOT_BUILT.test(path)) hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

/**
 * Next would pick both at random, and it makes the actions' ids from the key. The key need not be secret: it encrypts
 * only what an inline action captures, of which there are none, and every action authorises its caller itself.
 */
function identityOf(digest: string) {
  return {
    THROUGHLINE_BUILD_ID: digest.slice(0, 20),
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY:
      process.env.NEXT_SERVER_ACTIONS_ENCRYPTION_KEY || Buffer.from(digest, 'hex').toString('base64'),
  };
}

/** The script for the owner's own pages, which Next then serves as `/embed.js`. */
export function buildEmbedScript(folder = join(HOME, 'public')): void {
  buildSync({
    entryPoints: [join(HOME, 'components/widget/host/embed.ts')],
    outdir: folder,
    bundle: true,
    minify: true,
    target: 'es2020',
  });
}

export function buildIfChanged(): void {
  const digest = sourceDigest(HOME);
  const isWhole = existsSync(STAMP) && existsSync(join(HOME, 'public/embed.js'));
  if (isWhole && readFileSync(STAMP, 'utf8') === digest) return;
  console.log('Building…');
  rmSync(STAMP, { force: true });
  buildEmbedScript();
  runTool('next build', { NODE_ENV: 'production', ...identityOf(digest) });
  writeFileSync(STAMP, digest);
}
