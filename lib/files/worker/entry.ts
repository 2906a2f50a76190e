import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The script that the worker runs: the source in a checkout, and otherwise what lib/cli/package.ts built from it. */
export function workerEntry(): string {
  // Next's bundler must leave these paths alone. It keeps `import.meta.url` inside the package's folder.
  const manifest = createRequire(import.meta.url).resolve(
    /* turbopackIgnore: true */ 'throughline/package.json',
  );
  const inHome = (path: string) => join(/* turbopackIgnore: true */ dirname(manifest), path);
  const source = inHome('lib/files/worker/from-source.mjs');
  return existsSync(source) ? source : inHome('dist/file-worker.js');
}
