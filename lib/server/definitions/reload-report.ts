import type { LibsqlStore } from '@/db/libsql-store';
import { describeProblem } from '@/lib/engine/loading/load';
import type { Definitions } from './definitions';
import { rehearse } from './rehearsal';
import { strandedWarnings } from './stranded';

/** For the developer at the terminal, before the reloaded definitions are served: what is wrong, or what they will do. */
export async function describeReload(
  { attempts, folders, places }: Definitions,
  store: LibsqlStore,
): Promise<string> {
  const lines = attempts.flatMap(({ problems }) =>
    problems.map((problem) => describeProblem(problem, places.project)),
  );
  for (const { workflow, digest } of attempts.flatMap(({ loaded }) => loaded ?? [])) {
    const rehearsal =
      (await store.desk.adoptedSource(workflow.id)) === digest ? undefined : await rehearse(store, workflow);
    if (rehearsal?.findings.length) lines.push(`${workflow.id}: ${rehearsal.summary}`);
  }
  const stranded = await strandedWarnings(
    store.desk,
    folders.map(({ workflow }) => workflow.id),
  );
  const reloaded = stranded.length > 0 ? 'Reloaded, without those conversations.' : 'Reloaded.';
  return [
    ...lines,
    ...stranded,
    attempts.every(({ loaded }) => loaded) ? reloaded : 'The last good definition is still serving.',
  ].join('\n');
}
