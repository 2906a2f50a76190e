import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runProgram } from '@/lib/testing/run-program';
import { temporaryFolder } from '@/lib/testing/temporary';

/** The page's examples are one program. A comment after a `console.log` is what that prints. */
const program = [...readFileSync('docs/library.md', 'utf8').matchAll(/^```ts\n(.*?)\n```$/gms)]
  .map(([, block]) => block)
  .join('\n');

function saved() {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'program.mts'), program);
  return folder;
}

test('the examples print what the page says', async () => {
  const promised = [...program.matchAll(/console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line]) => line);
  expect(promised.length).toBeGreaterThanOrEqual(5);
  const printed = await runProgram(() => import(join(saved(), 'program.mts')));
  expect(printed.map((text) => text.replaceAll(/\s+/g, ' '))).toEqual(promised);
});

test('the examples compile', { timeout: 180_000 }, () => {
  const folder = saved();
  const config = {
    extends: resolve('tsconfig.json'),
    compilerOptions: { typeRoots: [resolve('node_modules/@types')], incremental: false },
    include: ['program.mts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  expect(spawnSync('node_modules/.bin/tsc', ['--project', folder], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});

test('the whole example program runs', async () => {
  const lines = await runProgram(() => import('./examples/library'));
  expect(lines.join('\n')).toMatch(/concierge: completed.*Part: brakes, as prepared/s);
});
