import { basename } from 'node:path';
import { type Diagram, diagramOf } from '@/lib/core/analysis/diagram';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import { type Attempt, loadFolder } from '@/lib/engine/loading/load';
import { ENTRY } from '@/lib/engine/loading/places';
import type { Problem } from '@/lib/engine/loading/sources';
import { type Rehearsal, rehearse } from '@/lib/server/definitions/rehearsal';
import type { Runtime } from '@/lib/server/runtime';
import { digestOf } from '@/lib/store/identifiers';
import { nameOf, readSource, type SourceFile, sourcePaths, writeSource } from './source-files';

export interface StudioView {
  /** The workflow's id or, if it has never loaded, its folder's name. */
  key: string;
  /** Stays when the id changes, and tells this project's workflow from another's that is served at the same address. */
  folderId: string;
  /** Changes with any file on disk. */
  revision: string;
  all: { key: string; title: string; isBroken: boolean }[];
  /** Of the definition that is being served. */
  serving?: {
    workflow: Pick<Workflow, 'id' | 'title' | 'noun' | 'people' | 'welcome' | 'version'>;
    digest: string;
    diagram: Diagram;
  };
  isBroken: boolean;
  /** The files have changed, and the server doesn't reload by itself. */
  isStale: boolean;
  /** Each `file` is a name in `files`. */
  problems: Problem[];
  files: string[];
  source?: SourceFile;
}

export interface Saved {
  /** Its key from now on. */
  workflow: string;
  file: SourceFile;
}

export interface Trial {
  problems: Problem[];
  rehearsal?: Rehearsal;
}

/** The desk's pages are drawn again on every commit, and a diagram runs every condition many times. */
const diagrams = new WeakMap<Workflow, Diagram>();

function entriesOf({ definitions: { attempts, folders } }: Runtime) {
  return attempts.map((attempt) => {
    const good = folders.find(({ folder }) => folder === attempt.folder);
    return { attempt, good, key: good?.workflow.id ?? basename(attempt.folder) };
  });
}

const attemptOf = (runtime: Runtime, key: string) =>
  entriesOf(runtime).find((entry) => entry.key === key)?.attempt;

const problemsOf = ({ folder, problems }: Attempt) =>
  problems.map((problem) => ({ ...problem, file: nameOf(folder, problem.file) }));

export async function readStudio(
  runtime: Runtime,
  query: { workflow?: string; file: string },
): Promise<StudioView | undefined> {
  const entries = entriesOf(runtime);
  const entry = entries.find(({ key }) => !query.workflow || key === query.workflow);
  if (!entry) return undefined;
  const { key, attempt, good } = entry;
  return {
    key,
    folderId: digestOf(attempt.folder),
    revision: digestOf(runtime.definitions.stamp()),
    all: entries.map((each) => ({
      key: each.key,
      title: each.good?.workflow.title ?? each.key,
      isBroken: !each.attempt.loaded,
    })),
    serving: good && servingOf(good.workflow, good.digest),
    isBroken: !attempt.loaded,
    isStale: !runtime.isDev && runtime.definitions.isStale,
    problems: problemsOf(attempt),
    files: [...sourcePaths(attempt).keys()],
    source: await readSource(attempt, query.file),
  };
}

function servingOf(workflow: Workflow, digest: string): StudioView['serving'] {
  const { id, title, noun, people, welcome, version } = workflow;
  const diagram = diagrams.get(workflow) ?? diagramOf(workflow.unguarded());
  diagrams.set(workflow, diagram);
  return { workflow: { id, title, noun, people, welcome, version }, digest, diagram };
}

/** Writes a file, and serves what the folder then holds. */
export async function saveEdit(runtime: Runtime, key: string, file: SourceFile): Promise<Result<Saved>> {
  const known = attemptOf(runtime, key);
  if (!known) return refused('not-found', 'There is no such workflow.');
  const written = await writeSource(known, file);
  if (!written.ok) return written;
  await runtime.definitions.reloadIfStale();
  const entry = entriesOf(runtime).find(({ attempt }) => attempt.folder === known.folder);
  return ok({ workflow: entry?.key ?? key, file: written.value });
}

/** Checks the files as they are on disk, with any unsaved edit, and rehearses them if they load. */
export async function tryEdit(
  runtime: Runtime,
  key: string,
  draft?: Pick<SourceFile, 'name' | 'text'>,
): Promise<Result<Trial>> {
  const known = attemptOf(runtime, key);
  if (!known) return refused('not-found', 'There is no such workflow.');
  const file = draft && sourcePaths(known).get(draft.name);
  const attempt = await loadFolder(known.folder, draft && file ? { file, text: draft.text } : undefined);
  const workflow = attempt.loaded?.workflow;
  const beside = runtime.definitions.folders.flatMap((good) =>
    good.folder === known.folder ? [] : good.workflow.id,
  );
  if (workflow && beside.includes(workflow.id))
    return ok({
      problems: [{ file: ENTRY, message: `The id "${workflow.id}" is taken by another workflow.` }],
    });
  return ok({
    problems: problemsOf(attempt),
    rehearsal: workflow && (await rehearse(runtime.store, workflow, { beside })),
  });
}
