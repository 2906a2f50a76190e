import type { Project } from '@/lib/cli/project';
import { typedPath } from '@/lib/cli/typed-path';
import { counted } from '@/lib/core/base/prose';
import { describeProblem, loadFolders } from '@/lib/engine/loading/load';

export async function check({ places }: Project, { strict }: { strict?: boolean }): Promise<boolean> {
  const attempts = await loadFolders(places);
  for (const { loaded, problems } of attempts) {
    for (const problem of problems) console.log(describeProblem(problem, typedPath('.')));
    if (!loaded || loaded.guideProblems.length > 0) continue;
    const { id, fields, items, actions } = loaded.workflow;
    const counts = Object.entries({
      field: fields.size,
      item: items.size,
      action: actions.size,
      warning: problems.length,
    });
    const told = counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
    console.log(`✓ ${id}: ${told.join(', ')}`);
  }
  return attempts.every(
    ({ loaded, problems }) => loaded?.guideProblems.length === 0 && !(strict && problems.length > 0),
  );
}
