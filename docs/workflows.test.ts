import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readScenarios } from '@/lib/cli/scenarios/read-scenarios';
import { indexGuide, loadFolder } from '@/lib/engine/loading/load';
import { describeFailure, runScenario } from '@/lib/studio/scenarios/run-scenario';
import { temporaryFolder, temporaryStore } from '@/lib/testing/temporary';

const tutorial = readFileSync('docs/tutorial.md', 'utf8');
const reference = ['workflows', 'lists', 'prices']
  .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
  .join('\n');
const blocksOf = (page, language) =>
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

function tutorialSteps() {
  const steps = [readFileSync('lib/cli/starter/workflow.ts', 'utf8')];
  for (const diff of blocksOf(tutorial, 'diff')) steps.push(applied(steps.at(-1), diff));
  return steps;
}

test('each step of the tutorial, and each example of the reference, compiles and passes its check', {
  timeout: 120_000,
}, async () => {
  const sources = [...tutorialSteps(), ...blocksOf(reference, 'ts')];
  expect(sources.length).toBeGreaterThanOrEqual(10);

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

test('the tutorial ends with a scenario that passes', async () => {
  const folder = temporaryFolder();
  const file = join(folder, 'scenarios/first.yaml');
  cpSync('lib/cli/starter', folder, { recursive: true });
  writeFileSync(join(folder, 'workflow.ts'), tutorialSteps().at(-1));
  writeFileSync(file, blocksOf(tutorial, 'yaml').at(-1));

  const { loaded } = await loadFolder(folder);
  const workflows = [loaded.workflow];
  const [scenario] = await readScenarios(file, workflows);
  const store = await temporaryStore();
  await indexGuide(store.guide, loaded);
  const failure = await runScenario(scenario, { store, workflows });
  expect(failure && describeFailure(scenario, failure)).toBeUndefined();
});
