import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Attempt,
  describeProblem,
  loadedIn,
  loadFolder,
  loadFolders,
  type WorkflowFolder,
} from '@/lib/engine/loading/load';
import { ENTRY, filesIn, ownFolders, type Places, workflowFolders } from '@/lib/engine/loading/places';
import { guideFiles } from '@/lib/guide/files';

/** The workflows being served, and how their files last fared. A folder that breaks keeps its last good load. */
export class Definitions {
  #loadedStamp = '';
  #reloading: Promise<unknown> = Promise.resolve();
  readonly #listeners: ((folders: WorkflowFolder[]) => unknown)[] = [];

  /** Throws if any workflow is broken, as there is no good one to fall back on. */
  static async load(places: Places): Promise<Definitions> {
    const attempts = await loadFolders(places);
    return new Definitions(places, attempts, loadedIn(attempts, places));
  }

  private constructor(
    readonly places: Places,
    public attempts: Attempt[],
    public folders: WorkflowFolder[],
  ) {
    this.#loadedStamp = this.stamp();
  }

  /** Of the folders that loaded, as an editor would link them. */
  get warnings(): string[] {
    return this.attempts.flatMap(({ loaded, problems }) =>
      loaded ? problems.map((problem) => describeProblem(problem, this.places.project)) : [],
    );
  }

  /** A file has been saved since the last load. */
  get isStale(): boolean {
    return this.#loadedStamp !== this.stamp();
  }

  onReload(listener: (folders: WorkflowFolder[]) => unknown): void {
    this.#listeners.push(listener);
  }

  reloadIfStale(): Promise<void> {
    const reloaded = this.#reloading.then(async () => {
      if (!this.isStale) return;
      // Taken first, so that a save during the load causes another.
      this.#loadedStamp = this.stamp();
      this.attempts = await this.#attemptAll();
      this.folders = this.attempts.flatMap(
        ({ folder, loaded }) => loaded ?? this.folders.find((good) => good.folder === folder) ?? [],
      );
      for (const listener of this.#listeners) await listener(this.folders);
    });
    this.#reloading = reloaded.catch(() => {});
    return reloaded;
  }

  /** To lose its file breaks a workflow like any other mistake, unless it has only moved. */
  async #attemptAll(): Promise<Attempt[]> {
    const found = await loadFolders(this.places);
    const own = ownFolders(this.places.project).length > 0 ? found : [];
    const lost = this.folders.filter(
      ({ folder, workflow }) =>
        !existsSync(join(folder, ENTRY)) && !own.some(({ loaded }) => loaded?.workflow.id === workflow.id),
    );
    if (lost.length === 0) return found;
    const broken = await Promise.all(lost.map(({ folder }) => loadFolder(folder)));
    return [...own, ...broken].sort((a, b) => (a.folder < b.folder ? -1 : 1));
  }

  /** These are a few dozen files. Polling them is simpler than watching, and isn't fooled by an editor that saves by renaming. */
  stamp(): string {
    const own = workflowFolders(this.places).flatMap((folder) => [
      join(folder, ENTRY),
      ...filesIn(folder, /\.(ts|json|svg)$/),
      // A folder's own time changes when a file is added to it or removed.
      join(folder, 'pictures'),
      ...guideFiles(join(folder, 'guide')).flatMap(({ path, stats }) => (stats ? path : [])),
    ]);
    const files = new Set([...own, ...this.attempts.flatMap(({ imported }) => imported)]);
    return [...files]
      .map((file) => `${file} ${statSync(file, { throwIfNoEntry: false })?.mtimeMs}`)
      .join('\n');
  }
}
