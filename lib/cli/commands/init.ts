import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, relative } from 'node:path';
import { HOME } from '@/lib/cli/home';
import { typedPath } from '@/lib/cli/typed-path';
import { UsageError } from '@/lib/cli/usage-error';
import { ENTRY, shippedFolders } from '@/lib/engine/loading/places';

const IGNORED = ['node_modules/', 'data/', '.env'];

/** It overwrites nothing. */
export function init(typed: string, sample: string | undefined): void {
  const folder = typedPath(typed);
  const samples = shippedFolders(HOME);
  const source =
    sample === undefined ? join(HOME, 'lib/cli/starter') : samples.find((each) => basename(each) === sample);
  if (!source)
    throw new UsageError(
      `There is no sample "${sample}". There is: ${samples.map((each) => basename(each)).join(', ')}.`,
    );
  if (folder === HOME)
    throw new UsageError('This is Throughline’s own folder. Name another, as in: init ../my-flow');
  if (existsSync(join(folder, ENTRY))) throw new UsageError(`${join(typed, ENTRY)} exists already.`);

  mkdirSync(folder, { recursive: true });
  const isNew = (file: string) => !existsSync(join(folder, file));
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter(
    (file) => statSync(join(source, file)).isFile() && !file.endsWith('.test.ts') && isNew(file),
  );
  for (const file of files) cpSync(join(source, file), join(folder, file));
  const isInstalled = hasPackage(folder);
  if (isNew('tsconfig.json')) {
    writeFileSync(
      join(folder, 'tsconfig.json'),
      `${JSON.stringify(typeSettings(folder, isInstalled), null, 2)}\n`,
    );
    files.push('tsconfig.json');
  }
  const ignoring = isNew('.gitignore') ? '' : readFileSync(join(folder, '.gitignore'), 'utf8');
  const missing = IGNORED.filter((line) => !ignoring.split(/\r?\n/).includes(line));
  if (missing.length > 0)
    appendFileSync(
      join(folder, '.gitignore'),
      `${/[^\n]$/.test(ignoring) ? '\n' : ''}${missing.join('\n')}\n`,
    );

  if (missing.length > 0) files.push('.gitignore');
  const command = isInstalled ? 'npx throughline' : 'npm run cli --';
  const where = folder === typedPath('.') ? '' : ` --dir ${JSON.stringify(typed)}`;
  console.log(
    `Wrote ${files.sort().join(', ')}.\n\nNext:\n  ${command} chat${where}\n  ${command} dev${where}`,
  );
}

function hasPackage(folder: string): boolean {
  const searched = createRequire(join(folder, ENTRY)).resolve.paths('throughline') ?? [];
  return searched.some((modules) => existsSync(join(modules, 'throughline')));
}

/** For an editor. Where the package is not installed in the project, the types come from wherever this command does. */
function typeSettings(folder: string, isInstalled: boolean) {
  const home = relative(folder, HOME).replaceAll('\\', '/');
  const paths = existsSync(join(HOME, 'lib/core/define.ts'))
    ? { 'throughline/define': [`./${home}/lib/core/define.ts`], '@/*': [`./${home}/*`] }
    : { 'throughline/define': [`./${home}/dist/types/lib/core/define.d.ts`] };
  return {
    compilerOptions: {
      target: 'ES2023',
      module: 'preserve',
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      paths: isInstalled ? undefined : paths,
    },
  };
}
