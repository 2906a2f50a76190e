import { namespaceOfTraveler, ofKind, type Trimmed } from '@/lib/core/memory/memory';
import type { Conversations } from '@/lib/store/commit/conversations';
import { asSystem, type Committed } from '@/lib/store/conversation';

/** Has each open conversation of a traveler catch up with their facts. Returns those that changed. */
export async function shareFacts(
  conversations: Conversations,
  traveler: string,
  trimmed?: Trimmed,
): Promise<Committed[]> {
  const { log, memory } = conversations.store;
  const changed: Committed[] = [];
  for (const id of await log.conversationsOf(traveler)) {
    if (!(await conversations.load(id))?.workflow.memory) continue;
    const facts = ofKind(
      (await memory?.read(namespaceOfTraveler(traveler), { kinds: ['fact'] })) ?? [],
      'fact',
    );
    const result = await conversations.commit(asSystem(id), { type: 'carry', facts, trimmed });
    if (result.ok && result.value.events.length > 0) changed.push(result.value);
  }
  return changed;
}
