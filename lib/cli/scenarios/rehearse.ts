import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { hostedModel } from '@/lib/agent/models/hosted';
import { typedPath } from '@/lib/cli/typed-path';
import { openDatabase } from '@/lib/server/database';
import type { Settings } from '@/lib/server/settings/settings';
import { indexGuide, loadWorkflows } from '@/lib/server/workflows';
import { runScenario } from './run-scenario';
import { readScenarios, scenarioFilesIn } from './scenario-file';

/** The chance that `k` runs of a scenario all pass, estimated without bias from `passes` in `runs`. */
export function passHatK(passes: number, runs: number, k: number): number {
  return Array.from({ length: k }, (_, drawn) => Math.max(passes - drawn, 0) / (runs - drawn)).reduce(
    (a, b) => a * b,
  );
}

/** Plays scenario files with the configured model, in a database of their own. Returns whether every run passed. */
export async function rehearse(settings: Settings, args: string[]): Promise<boolean> {
  const options = {
    repeat: { type: 'string', default: '1' },
    match: { type: 'string', default: '' },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const runs = Number(values.repeat);
  if (!Number.isInteger(runs) || runs < 1) throw new Error('--repeat has to be a whole number, 1 or more.');
  const loaded = await loadWorkflows('lib/workflows');
  const files =
    positionals.length > 0
      ? positionals.map(typedPath)
      : loaded.flatMap(({ folder }) => scenarioFilesIn(folder));
  const scenarios = (await Promise.all(files.map(readScenarios)))
    .flat()
    .filter(({ name }) => name.toLowerCase().includes(values.match.toLowerCase()));
  if (scenarios.length === 0) throw new Error('There is no scenario to play.');

  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  const store = await openDatabase(
    { database: { url: `file:${join(folder, 'scenarios.db')}`, authToken: undefined } },
    process.cwd(),
  );
  const stage = {
    store,
    workflows: loaded.map(({ workflow }) => workflow),
    hosted: settings.model && hostedModel(settings.model),
  };
  const passes: number[] = [];
  try {
    for (const each of loaded) await indexGuide(store.guide, each);
    for (const scenario of scenarios) {
      const failed = [];
      for (let run = 0; run < runs; run++) {
        const rehearsal = await runScenario(scenario, stage);
        if (rehearsal.problems.length > 0) failed.push(rehearsal);
      }
      passes.push(runs - failed.length);
      if (!failed[0]) continue;
      const { problems, transcript } = failed[0];
      console.log(
        [
          `✗ ${scenario.name} (failed ${failed.length} of ${runs})`,
          ...problems,
          `The reply was ${JSON.stringify(transcript.at(-1)?.reply)}`,
        ].join('\n  '),
      );
    }
  } finally {
    await store.close();
    rmSync(folder, { recursive: true, force: true });
  }

  const clean = passes.filter((count) => count === runs).length;
  console.log(
    `${clean} of ${scenarios.length} scenarios passed${runs > 1 ? ` all ${runs} runs` : ''}, with the ${settings.model?.modelId ?? 'built-in'} model.`,
  );
  for (let k = 1; k <= runs; k++) {
    const mean = passes.reduce((sum, count) => sum + passHatK(count, runs, k), 0) / passes.length;
    console.log(`pass^${k}: ${(100 * mean).toFixed(1)}%`);
  }
  return clean === scenarios.length;
}
