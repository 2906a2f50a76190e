import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runScenario } from '@/lib/cli/scenarios/run-scenario';
import { readScenarios } from '@/lib/cli/scenarios/scenario-file';
import { indexGuide, loadWorkflows } from '@/lib/server/workflows';
import { temporaryStore } from '@/lib/testing/temporary';

for (const loaded of await loadWorkflows('lib/workflows')) {
  const { folder, workflow } = loaded;
  const files = existsSync(join(folder, 'scenarios')) ? readdirSync(join(folder, 'scenarios')) : [];
  for (const file of files.filter((name) => /\.ya?ml$/.test(name))) {
    const scenarios = await readScenarios(join(folder, 'scenarios', file));
    describe(`${workflow.id}/${file}`, () => {
      for (const scenario of scenarios) {
        test(scenario.name, async () => {
          const store = await temporaryStore();
          await indexGuide(store.guide, loaded);
          expect((await runScenario(scenario, { store, workflows: [workflow] })).problems).toEqual([]);
        });
      }
    });
  }
}
