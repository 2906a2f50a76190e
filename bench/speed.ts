import { buildIfChanged } from '@/lib/cli/build';
import type { Project } from '@/lib/cli/project';
import { machine } from './machine';
import { calls } from './speed/calls';
import { crashes, pair } from './speed/crashes';
import { crowd } from './speed/crowd';
import { erasure } from './speed/erasure';
import { facts } from './speed/facts';
import { fields } from './speed/fields';
import { files } from './speed/files';
import { length } from './speed/length';
import { load } from './speed/load';
import { network } from './speed/network';
import { overload } from './speed/overload';
import { page } from './speed/page';
import { panel } from './speed/panel';
import { pastes } from './speed/pastes';
import { prompts } from './speed/prompts';
import { receipt } from './speed/receipt';
import { sizes } from './speed/sizes';
import { streams } from './speed/streams';

const PARTS: Record<string, (project: Project) => Promise<object>> = {
  prompts,
  calls,
  receipt,
  length,
  crowd,
  sizes,
  fields,
  facts,
  erasure,
  pastes,
  files,
  load,
  streams,
  panel,
  page,
  overload,
  crashes,
  pair,
  network,
};

export async function run(project: Project, chosen: string[]): Promise<void> {
  const names = Object.keys(PARTS);
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no part “${unknown}”. Choose from: ${names.join(', ')}.`);
  buildIfChanged();
  console.log(machine());
  for (const [name, measure] of Object.entries(PARTS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.log(name);
    console.table(await measure(project));
  }
}
