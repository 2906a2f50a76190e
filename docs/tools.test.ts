import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadFolder } from '@/lib/engine/loading/load';
import { temporaryFolder } from '@/lib/testing/temporary';

test('the page’s examples make one workflow that passes its check', async () => {
  const blocks = readFileSync('docs/tools.md', 'utf8').matchAll(/^```ts\n(.*?)\n```$/gms);
  const [workflow, ...parts] = [...blocks].map(([, block]) => block);
  const folder = temporaryFolder();
  writeFileSync(
    join(folder, 'workflow.ts'),
    workflow.replace(/}\);$/, () => `${parts.join('\n')}\n});`),
  );
  const { loaded, problems } = await loadFolder(folder);
  expect(problems).toEqual([]);
  expect([...loaded.workflow.agents.keys(), ...Object.keys(loaded.workflow.tools)]).toEqual([
    'planner',
    'rate',
    'hold',
  ]);
});
