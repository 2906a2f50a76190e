import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createJiti } from 'jiti';
import * as define from '@/lib/core/define';
import type { GuideIndex } from '@/lib/runners/store';
import { type GuidePage, readGuide } from './guide-pages';

export interface WorkflowFolder {
  folder: string;
  workflow: define.Workflow;
  guide: GuidePage[];
  /** The picture on the welcome page, as SVG. */
  cover?: string;
}

/** Loads every folder in `root` that has a `workflow.ts`. */
export async function loadWorkflows(root: string): Promise<WorkflowFolder[]> {
  // Definitions have to share this process's zod: schemas from a second copy would not be recognised.
  const jiti = createJiti(resolve(root), {
    fsCache: false,
    virtualModules: { 'throughline/define': define, zod: define.z },
  });
  const folders = (await readdir(root)).sort().map((name) => resolve(root, name));
  return Promise.all(
    folders
      .filter((folder) => existsSync(join(folder, 'workflow.ts')))
      .map(async (folder) => ({
        folder,
        workflow: await jiti.import<define.Workflow>(join(folder, 'workflow.ts'), { default: true }),
        guide: await readGuide(join(folder, 'guide')),
        cover: existsSync(join(folder, 'cover.svg'))
          ? await readFile(join(folder, 'cover.svg'), 'utf8')
          : undefined,
      })),
  );
}

export async function indexGuide(index: GuideIndex, { workflow, guide }: WorkflowFolder): Promise<void> {
  await index.index(
    workflow.id,
    guide.flatMap(({ passages }) => passages),
  );
}
