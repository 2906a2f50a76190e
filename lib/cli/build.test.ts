import { mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '@/lib/testing/temporary';
import { buildEmbedScript, sourceDigest } from './build';

test('a changed, new or renamed source calls for a build, and a test or a workflow does not', () => {
  const root = temporaryFolder();
  for (const folder of ['app', 'components', 'db', 'lib/workflows'])
    mkdirSync(join(root, folder), { recursive: true });
  const write = (path, text) => () => writeFileSync(join(root, path), text);
  const rebuilds = (change) => {
    const before = sourceDigest(root);
    change();
    return sourceDigest(root) !== before;
  };
  const rename = () => renameSync(join(root, 'app/page.tsx'), join(root, 'app/error.tsx'));
  const sources = [
    write('app/page.tsx', 'a'),
    write('app/page.tsx', 'b'),
    rename,
    write('next.config.ts', 'a'),
  ];
  expect(sources.map(rebuilds)).toEqual([true, true, true, true]);
  const others = ['db/a.test.ts', 'lib/workflows/a.ts', 'app/.DS_Store'].map((path) => write(path, 'a'));
  expect(others.map(rebuilds)).toEqual([false, false, false]);
});

test('the widget’s script is under 10 kB before compression', () => {
  const folder = temporaryFolder();
  buildEmbedScript(folder);
  expect(statSync(join(folder, 'embed.js')).size).toBeLessThan(10_000);
});
