import type { LibsqlStore } from '@/db/libsql-store';
import type { Definitions } from './definitions';
import { describeProblem } from './load';
import { rehearse } from './rehearsal';

/** For the developer at the terminal, before the reloaded definitions are served: what is wrong, or what they will do. */
export async function describeReload({ attempts, places }: Definitions, store: LibsqlStore): Promise<string> {
  const lines = attempts.flatMap(({ problems }) =>
    problems.map((problem) => describeProblem(problem, places.project)),
  );
  for (const { workflow, digest } of attempts.flatMap(({ loaded }) => loaded ?? [])) {
    const rehearsal =
      (await store.desk.adoptedSource(workflow.id)) === digest ? undefined : await rehearse(store, workflow);
    if (rehearsal?.findings.length) lines.push(`${workflow.id}: ${rehearsal.summary}`);
  }
  return [
    ...lines,
    attempts.every(({ loaded }) => loaded) ? 'Reloaded.' : 'The last good definition is still serving.',
  ].join('\n');
}
