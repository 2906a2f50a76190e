import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ENTRY = 'workflow.ts';

export interface Places {
  /** The developer's folder, with their workflows, `.env` and database. */
  project: string;
  /** The package's own, with its build, migrations and shipped workflows. */
  home: string;
}

const hasWorkflow = (folder: string) => existsSync(join(folder, ENTRY));

function foldersIn(parent: string): string[] {
  const names = existsSync(parent) ? readdirSync(parent).sort() : [];
  return names.map((name) => resolve(parent, name)).filter(hasWorkflow);
}

export const shippedFolders = (home: string) =>
  foldersIn(join(/* turbopackIgnore: true */ home, 'lib/workflows'));

export const ownFolders = (project: string) => [
  ...[resolve(project)].filter(hasWorkflow),
  ...foldersIn(join(/* turbopackIgnore: true */ project, 'workflows')),
];

/** A project that has none of its own gets the shipped ones. */
export function workflowFolders({ project, home }: Places): string[] {
  const own = ownFolders(project);
  return own.length > 0 ? own : shippedFolders(home);
}

export const filesIn = (folder: string, pattern: RegExp) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));

export const scenarioFilesIn = (folder: string) => filesIn(join(folder, 'scenarios'), /\.ya?ml$/i);
