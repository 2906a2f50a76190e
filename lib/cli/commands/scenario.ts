import { needDatabase, type Project } from '@/lib/cli/project';
import { UsageError } from '@/lib/cli/usage-error';
import { loadWorkflows } from '@/lib/engine/loading/load';
import { openDatabase } from '@/lib/server/database';
import { Conversations } from '@/lib/store/commit/conversations';
import { referenceOf } from '@/lib/store/identifiers';
import { scenarioOf } from '@/lib/studio/scenarios/save-scenario';

const bare = (reference: string) => reference.replace(/[\s-]/g, '').toUpperCase();

export async function printScenario({ settings, places }: Project, name: string): Promise<void> {
  const workflows = (await loadWorkflows(places)).map(({ workflow }) => workflow);
  needDatabase(settings);
  const store = await openDatabase(settings, places.home);
  try {
    const conversations = new Conversations({ store, workflows });
    const { ids } = await store.desk.list({ words: bare(name) });
    const conversation = await conversations.load(
      ids.find((id) => bare(referenceOf({ id })) === bare(name)) ?? name,
    );
    if (!conversation)
      throw new UsageError(
        `No conversation has the reference or id "${name}". The desk shows each one's reference.`,
      );
    const file = await scenarioOf(conversations, conversation);
    if (!file) throw new UsageError('Nothing has been said in that conversation yet.');
    process.stdout.write(file.text);
    if (!file.isFaithful) console.error(file.verdict);
  } finally {
    await store.close();
  }
}
