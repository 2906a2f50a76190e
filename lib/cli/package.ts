import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import { build } from 'esbuild';
import { runTool } from './tools';

const TYPES = 'dist/types';
const EXTERNALS = '.next/node_modules';

/** Makes what `npm pack` ships beside the built app: the library, the command, and their types. */
export async function buildPackage(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await build({
    entryPoints: {
      index: 'lib/index.ts',
      define: 'lib/core/define.ts',
      testing: 'lib/testing/index.ts',
      bin: 'lib/cli/bin.ts',
      'file-worker': 'lib/files/worker/main.ts',
    },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    packages: 'external',
    logLevel: 'warning',
  });
  runTool('tsc --project tsconfig.package.json');
  for (const file of readdirSync(TYPES, { recursive: true, encoding: 'utf8' }))
    if (file.endsWith('.d.ts')) resolveImports(join(TYPES, file));
  unlinkExternals();
}

/** The type checker leaves `@/` as it is, and Node's rules want extensions. */
function resolveImports(file: string): void {
  const resolved = readFileSync(file, 'utf8').replace(
    /(?<=(?:from |import\()['"])(@\/|\.\.?\/)[^'"]+(?=['"])/g,
    (path) => {
      const target = path.startsWith('@/') ? relative(dirname(file), join(TYPES, path.slice(2))) : path;
      return `./${posix.normalize(target.replaceAll('\\', '/'))}.js`;
    },
  );
  writeFileSync(file, resolved);
}

/** The app reaches some packages through links with hashed names, which npm would drop. Each becomes a folder that passes its package on. */
function unlinkExternals(): void {
  const names = (existsSync(EXTERNALS) ? readdirSync(EXTERNALS) : []).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(EXTERNALS, name)).map((inner) => `${name}/${inner}`) : name,
  );
  for (const name of names) {
    const folder = join(EXTERNALS, name);
    if (!lstatSync(folder).isSymbolicLink()) continue;
    const real = JSON.stringify(name.replace(/-[\da-f]{16}$/, ''));
    rmSync(folder);
    mkdirSync(folder);
    writeFileSync(
      join(folder, 'package.json'),
      JSON.stringify({ name, exports: { import: './index.mjs', default: './index.cjs' } }),
    );
    writeFileSync(join(folder, 'index.cjs'), `module.exports = require(${real});\n`);
    writeFileSync(
      join(folder, 'index.mjs'),
      `import * as all from ${real};\nexport * from ${real};\nexport default all.default;\n`,
    );
  }
}
