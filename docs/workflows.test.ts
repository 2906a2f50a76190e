import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { loadFolder } from '@/lib/engine/loading/load';
import { temporaryFolder } from '@/lib/testing/temporary';

const page = readFileSync('docs/workflows.md', 'utf8');
const blocksOf = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\`$`, 'gms'))].map(([, block]) => block);

function applied(source, diff) {
  const side = (other) =>
    diff
      .split('\n')
      .filter((line) => !line.startsWith(other))
      .map((line) => line.slice(1))
      .join('\n');
  expect(source).toContain(side('+'));
  const edited = source.replace(side('+'), side('-'));
  return diff.includes('renamedFrom') ? edited.replaceAll('job.loan', 'job.courtesy') : edited;
}

test('each step of the tutorial, and each example of the reference, compiles and passes its check', {
  timeout: 120_000,
}, async () => {
  const steps = [readFileSync('lib/cli/starter/workflow.ts', 'utf8')];
  for (const diff of blocksOf('diff')) steps.push(applied(steps.at(-1), diff));
  const sources = [...steps, ...blocksOf('ts')];
  expect(sources.length).toBeGreaterThanOrEqual(7);

  const root = temporaryFolder();
  for (const [index, source] of sources.entries()) {
    mkdirSync(join(root, String(index)));
    writeFileSync(join(root, String(index), 'workflow.ts'), source);
    expect((await loadFolder(join(root, String(index)))).problems, source).toEqual([]);
  }
  const config = {
    extends: resolve('tsconfig.json'),
    compilerOptions: { types: [], incremental: false },
    include: ['*/workflow.ts'],
  };
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify(config));
  expect(spawnSync('node_modules/.bin/tsc', ['--project', root], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});
