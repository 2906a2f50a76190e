import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runScenario } from '@/lib/cli/scenarios/run-scenario';
import { readScenarios, scenarioFilesIn } from '@/lib/cli/scenarios/scenario-file';
import { indexGuide, loadWorkflows } from '@/lib/server/workflows';
import { temporaryStore } from '@/lib/testing/temporary';

for (const loaded of await loadWorkflows('lib/workflows')) {
  const { folder, workflow } = loaded;
  for (const file of scenarioFilesIn(folder)) {
    const scenarios = await readScenarios(file);
    describe(`${workflow.id}/${basename(file)}`, () => {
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
