import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { typedPath } from '@/lib/cli/typed-path';
import { firstWord } from './first-word';
import { machine } from './machine';

const BUNDLE = 'dist/peer.js';

interface Measured {
  sequential: Record<'near100' | 'last', { wallMs: { p50: number; p95: number; mean: number } }> & {
    dbBytes: Record<string, number>;
    modelCallsPerTurn: number;
  };
  concurrent: { turnsPerSecond: number };
}

/** Adds Throughline to a copy of the peers' harness, and runs them all in one go. */
export async function run([folder, ...peers]: string[]): Promise<void> {
  if (!folder) throw new Error('Usage: npm run bench:peers -- HARNESS_FOLDER [peer…]');
  const harness = typedPath(folder);
  await build({
    entryPoints: ['bench/peer.ts'],
    outfile: BUNDLE,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  writeFileSync(
    join(harness, 'peers/throughline.mjs'),
    `import { openPeer } from '${pathToFileURL(resolve(BUNDLE))}';\nimport * as workload from '../workload.mjs';\nexport const open = (file) => openPeer(file, workload);\n`,
  );
  const runner = join(harness, 'run.mjs');
  writeFileSync(
    runner,
    readFileSync(runner, 'utf8').replace(/PEERS = \[(?!'throughline')/, "PEERS = ['throughline', "),
  );

  const chosen = peers.length > 0 ? peers : ['floor:full', 'throughline', 'langgraph:tuned', 'mastra'];
  const output = execFileSync(process.execPath, [runner, ...chosen], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const measured: Record<string, Measured> = JSON.parse(output).peers;
  console.log(machine());
  console.table(
    Object.entries(measured).map(
      ([
        peer,
        {
          sequential: { near100, last, dbBytes, modelCallsPerTurn },
          concurrent,
        },
      ]) => ({
        peer,
        'median ms near 100': near100.wallMs.p50,
        'median ms near 1,000': last.wallMs.p50,
        'mean ms near 1,000': last.wallMs.mean,
        'MB at 1,000': Number(((dbBytes[1000] ?? Number.NaN) / 1e6).toFixed(2)),
        'calls a turn': modelCallsPerTurn,
        'turns/s, 50 at once': concurrent.turnsPerSecond,
      }),
    ),
  );
  console.table(await firstWord(harness, chosen));
}
