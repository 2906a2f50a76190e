import { UsageError } from '@/lib/cli/usage-error';
import type { WorkflowFolder } from '@/lib/engine/loading/load';

/** All of them where no id is given. */
export function chooseWorkflows(folders: WorkflowFolder[], id: string | undefined): WorkflowFolder[] {
  const chosen = folders.filter(({ workflow }) => !id || workflow.id === id);
  if (chosen.length > 0) return chosen;
  throw new UsageError(
    `There is no workflow "${id}". There is: ${folders.map(({ workflow }) => workflow.id).join(', ')}.`,
  );
}
