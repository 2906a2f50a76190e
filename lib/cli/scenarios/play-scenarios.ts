import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hostedModel } from '@/lib/agent/models/hosted';
import type { Project } from '@/lib/cli/project';
import { typedPath } from '@/lib/cli/typed-path';
import { UsageError } from '@/lib/cli/usage-error';
import { indexGuide, loadWorkflows } from '@/lib/engine/loading/load';
import { scenarioFilesIn } from '@/lib/engine/loading/places';
import { openDatabase } from '@/lib/server/database';
import { uncovered } from '@/lib/studio/scenarios/names';
import { describeFailure, runScenario } from '@/lib/studio/scenarios/run-scenario';
import { readScenarios } from './read-scenarios';

/** The chance that `k` runs of a scenario all pass, estimated without bias from `passes` in `runs`. */
export function passHatK(passes: number, runs: number, k: number): number {
  return Array.from({ length: k }, (_, drawn) => Math.max(passes - drawn, 0) / (runs - drawn)).reduce(
    (a, b) => a * b,
  );
}

/** Plays scenario files with the configured model, in a database of their own. Returns whether every run passed. */
export async function playScenarios(
  { settings, places }: Project,
  paths: string[],
  { repeat: runs, match }: { repeat: number; match: string },
): Promise<boolean> {
  const loaded = await loadWorkflows(places);
  const workflows = loaded.map(({ workflow }) => workflow);
  const files =
    paths.length > 0 ? paths.map(typedPath) : loaded.flatMap(({ folder }) => scenarioFilesIn(folder));
  const scenarios = (await Promise.all(files.map((file) => readScenarios(file, workflows))))
    .flat()
    .filter(({ name }) => name.toLowerCase().includes(match.toLowerCase()));
  if (scenarios.length === 0)
    throw new UsageError(
      files.length > 0
        ? `No scenario has "${match}" in its name.`
        : 'There is no scenario to play. They go in scenarios/*.yaml, beside workflow.ts.',
    );

  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const store = await openDatabase(
    { database: { url: `file:${join(folder, 'scenarios.db')}`, authToken: undefined, traces: 0 } },
    places.home,
  );
  const stage = {
    store,
    workflows,
    hosted: settings.model && hostedModel(settings.model),
  };
  const passes: number[] = [];
  try {
    for (const each of loaded) await indexGuide(store.guide, each);
    for (const scenario of scenarios) {
      const failed = [];
      for (let run = 0; run < runs; run++) {
        const failure = await runScenario(scenario, stage);
        if (failure) failed.push(failure);
      }
      passes.push(runs - failed.length);
      const title = `✗ ${scenario.name}${runs > 1 ? ` (failed ${failed.length} of ${runs})` : ''}`;
      if (failed[0]) console.log(`${[title, ...describeFailure(scenario, failed[0])].join('\n  ')}\n`);
    }
  } finally {
    await store.close();
    rmSync(folder, { recursive: true, force: true });
  }

  for (const workflow of workflows.filter(({ id }) => scenarios.some((each) => each.workflow === id))) {
    const gaps = Object.entries(uncovered(workflow, scenarios)).filter(([, names]) => names.length > 0);
    for (const [kind, names] of gaps)
      console.log(`${workflow.id}: no scenario covers the ${kind} ${names.join(', ')}.`);
    if (gaps.length === 0) console.log(`${workflow.id}: every field and item is covered.`);
  }
  const clean = passes.filter((count) => count === runs).length;
  console.log(
    `${clean} of ${scenarios.length} scenarios passed${runs > 1 ? ` all ${runs} runs` : ''}, with the ${settings.model?.modelId ?? 'built-in'} model.`,
  );
  for (let k = 1; k <= runs && runs > 1; k++) {
    const mean = passes.reduce((sum, count) => sum + passHatK(count, runs, k), 0) / passes.length;
    console.log(`pass^${k}: ${(100 * mean).toFixed(1)}%`);
  }
  return clean === scenarios.length;
}
