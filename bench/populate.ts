import { randomUUID } from 'node:crypto';
import { playDemo } from '@/lib/cli/demo/play-demo';
import type { Project } from '@/lib/cli/project';
import { emptyState, SNAPSHOT_FORMAT } from '@/lib/core/state';
import { loadWorkflows } from '@/lib/engine/loading/load';
import { openDatabase } from '@/lib/server/database';
import { Conversations } from '@/lib/store/commit/conversations';
import { indexChanges } from '@/lib/store/commit/desk-index';

/** Plays the demo, then copies its conversations through the store until there are `total`. Returns their ids. */
export async function populate(project: Project, total: number): Promise<string[]> {
  const ids = await playDemo(project);
  const store = await openDatabase(project.settings, project.places.home);
  const workflows = (await loadWorkflows(project.places)).map(({ workflow }) => workflow);
  const conversations = new Conversations({ store, workflows });
  const samples = await Promise.all(
    ids.map(async (id) => ({ conversation: await conversations.load(id), events: await store.log.read(id) })),
  );
  while (ids.length < total) {
    const { conversation, events } = samples[ids.length % samples.length] ?? {};
    if (!conversation || !events) throw new Error('A sample is missing.');
    const { workflow, state } = conversation;
    const id = randomUUID();
    await store.log.append({
      conversationId: id,
      creates: { id, workflow: workflow.id, traveler: id, linkToken: randomUUID() },
      events,
      snapshot: { format: SNAPSHOT_FORMAT, state },
      index: indexChanges(id, workflow, emptyState, state, events),
    });
    ids.push(id);
  }
  await store.close();
  return ids;
}
