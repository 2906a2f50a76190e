import { setImmediate } from 'node:timers/promises';
import type { Desk } from '@/db/desk';
import { Jobs } from '@/lib/engine/jobs';
import type { WorkflowFolder } from '@/lib/engine/loading/load';
import type { Conversations } from '@/lib/store/commit/conversations';

/**
 * Takes an edit to the conversations that nobody is writing in, so that their pages and the desk follow it.
 * A source that has been taken to all of them is passed over.
 */
export class Adoption {
  readonly jobs: Jobs;

  constructor(
    private readonly conversations: Conversations,
    private readonly desk: Desk,
    private readonly onError: (error: unknown) => void,
  ) {
    this.jobs = new Jobs(onError);
  }

  begin(folders: readonly WorkflowFolder[]): void {
    for (const folder of folders) this.jobs.add(this.#sweep(folder));
  }

  async #sweep({ workflow, digest }: WorkflowFolder): Promise<void> {
    const { conversations, desk } = this;
    if ((await desk.adoptedSource(workflow.id)) === digest) return;
    await desk.noteAdoptedSource(workflow.id, '');
    // Oldest first, so that the desk's order by last change survives.
    for (const id of (await desk.list({ workflow: workflow.id })).ids.reverse()) {
      // A reload brings a new guard, and an admin's edit of a catalogue doesn't.
      if (this.jobs.isClosed || conversations.workflows.get(workflow.id)?.guard !== workflow.guard) return;
      await conversations.adopt(id).catch(this.onError);
      await setImmediate();
    }
    await desk.noteAdoptedSource(workflow.id, digest);
  }
}
