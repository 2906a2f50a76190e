import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { createJiti } from 'jiti';
import { checkWorkflow } from '@/lib/core/analysis/check';
import * as define from '@/lib/core/define';
import { DefinitionError } from '@/lib/core/definition/mistake';
import { type GuidePage, type GuideProblem, readGuide } from '@/lib/guide/pages';
import { digestOf } from '@/lib/store/identifiers';
import type { GuideIndex } from '@/lib/store/store';
import { withJsonImports } from './json-imports';
import { missingLogo, missingPictures, type Picture, picturesIn } from './pictures';
import { ENTRY, type Places, workflowFolders } from './places';
import { type Problem, Sources } from './sources';

export interface WorkflowFolder {
  folder: string;
  workflow: define.Workflow;
  /** Of the source that the definition came from. */
  digest: string;
  guide: GuidePage[];
  /** The files of `guide/` that were left out of it. */
  guideProblems: GuideProblem[];
  /** The picture on the welcome page, as SVG. */
  cover?: string;
  /** Those of its catalogues' options, by file name. */
  pictures: ReadonlyMap<string, Picture>;
}

export interface Attempt {
  folder: string;
  /** Absent if any problem is more than a warning, except in a file of the guide, which is only left out. */
  loaded?: WorkflowFolder;
  problems: Problem[];
  /** The files that were imported, the definition's own first. */
  imported: string[];
}

/** Loads and checks a folder afresh. `draft` stands in for one of its files. */
export async function loadFolder(folder: string, draft?: { file: string; text: string }): Promise<Attempt> {
  const entry = join(folder, ENTRY);
  if (!existsSync(entry)) {
    const message = 'The file is gone. Restore it: after a restart, its conversations could not be opened.';
    return { folder, problems: [{ file: entry, message }], imported: [entry] };
  }
  const texts = new Map([[entry, '']]);
  function read(file: string, onDisk: string): string {
    const text = file === draft?.file ? draft.text : onDisk;
    texts.set(file, text);
    return text;
  }
  // Definitions have to share this process's zod: with a second copy, descriptions vanish.
  const virtualModules = { 'throughline/define': define, zod: define.z };
  const compiler = createJiti(entry, { fsCache: false });
  const jiti = createJiti(entry, {
    fsCache: false,
    moduleCache: false,
    tryNative: false,
    virtualModules,
    transform(options) {
      const file = resolve(options.filename ?? entry);
      const source = withJsonImports({ file, source: read(file, options.source) }, virtualModules, read);
      return { code: compiler.transform({ ...options, source }) };
    },
  });

  let workflow: define.Workflow | undefined;
  let findProblems: (sources: Sources) => Problem[];
  try {
    workflow = await jiti.import<define.Workflow>(entry, { default: true });
    if (typeof workflow?.resolve !== 'function')
      throw new Error('Its default export has to be defineWorkflow({ … }).');
    const mistakes = checkWorkflow(workflow);
    findProblems = (sources) => mistakes.map((mistake) => sources.locate(mistake));
  } catch (error) {
    findProblems = (sources) => {
      if (error instanceof DefinitionError) return error.mistakes.map((mistake) => sources.locate(mistake));
      return sources.problems.length > 0 ? [] : [sources.blame(error)];
    };
  }
  const sources = new Sources(texts);
  const problems = [...sources.problems, ...findProblems(sources)];
  const attempt = { folder, problems, imported: [...texts.keys()] };
  if (!workflow || problems.some(({ isWarning }) => !isWarning)) return attempt;

  const pictures = picturesIn(folder);
  const noLogo = missingLogo(workflow, pictures, sources);
  if (noLogo) return { ...attempt, problems: [...problems, noLogo] };
  problems.push(...missingPictures(workflow, pictures, sources));
  const digest = digestOf([...texts.values()].join('\0'));
  workflow.guard.source = digest;
  workflow.guard.locate = (path, error) => sources.placeOf(path, error);
  const guideFolder = join(folder, 'guide');
  const guideProblems: GuideProblem[] = [];
  const guide = await readGuide(guideFolder, (problem) => guideProblems.push(problem)).catch(
    (error: Error) => error,
  );
  if (guide instanceof Error)
    return { ...attempt, problems: [...problems, { file: guideFolder, message: guide.message }] };
  const cover = join(folder, 'cover.svg');
  const loaded = {
    folder,
    workflow,
    digest,
    guide,
    pictures,
    guideProblems,
    cover: existsSync(cover) ? await readFile(cover, 'utf8') : undefined,
  };
  const leftOut = guideProblems.map(({ file, message }) => ({
    file: join(guideFolder, file),
    message: `${message} It is left out of the guide.`,
  }));
  return { ...attempt, problems: [...problems, ...leftOut], loaded };
}

export async function loadFolders(places: Places): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const folder of workflowFolders(places)) {
    const attempt = await loadFolder(folder);
    const id = attempt.loaded?.workflow.id;
    const twin = id && attempts.find(({ loaded }) => loaded?.workflow.id === id);
    const problem = twin && {
      file: join(folder, ENTRY),
      message: `The id "${id}" is taken by ${relative(places.project, join(twin.folder, ENTRY))}.`,
    };
    attempts.push(problem ? { ...attempt, loaded: undefined, problems: [problem] } : attempt);
  }
  return attempts;
}

/** In the form that editors and terminals turn into a link. */
export function describeProblem({ file, line, message, isWarning }: Problem, from: string): string {
  return `${relative(from, file)}${line ? `:${line}` : ''}: ${isWarning ? 'warning' : 'error'}: ${message}`;
}

/** Throws an error that lists every problem, if a folder doesn't load. */
export function loadedIn(attempts: Attempt[], { project }: Places): WorkflowFolder[] {
  const problems = attempts.flatMap(({ loaded, problems }) => (loaded ? [] : problems));
  if (problems.length > 0)
    throw new Error(problems.map((problem) => describeProblem(problem, project)).join('\n'));
  return attempts.flatMap(({ loaded }) => loaded ?? []);
}

export const loadWorkflows = async (places: Places) => loadedIn(await loadFolders(places), places);

export async function indexGuide(
  index: GuideIndex,
  { workflow, guide }: Pick<WorkflowFolder, 'workflow' | 'guide'>,
): Promise<void> {
  await index.index(
    workflow.id,
    guide.flatMap(({ passages }) => passages),
  );
}
