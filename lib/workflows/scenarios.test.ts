import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readScenarios } from '@/lib/cli/scenarios/read-scenarios';
import { indexGuide, loadFolder } from '@/lib/engine/loading/load';
import { ownFolders, scenarioFilesIn, shippedFolders } from '@/lib/engine/loading/places';
import { describeFailure, runScenario } from '@/lib/studio/scenarios/run-scenario';
import { temporaryStore } from '@/lib/testing/temporary';

for (const folder of [...shippedFolders('.'), ...ownFolders('lib/cli/starter')]) {
  const { loaded, problems } = await loadFolder(folder);
  test(`${basename(folder)} passes its check without a warning`, () => expect(problems).toEqual([]));

  for (const file of loaded ? scenarioFilesIn(folder) : []) {
    const workflows = [loaded.workflow];
    const scenarios = await readScenarios(file, workflows);
    describe(`${basename(folder)}/${basename(file)}`, () => {
      for (const scenario of scenarios) {
        test(scenario.name, async () => {
          const store = await temporaryStore();
          await indexGuide(store.guide, loaded);
          const failure = await runScenario(scenario, { store, workflows });
          expect(failure && describeFailure(scenario, failure)).toBeUndefined();
        });
      }
    });
  }
}
