import { type Memory, memoryIdOfFact, namespaceOfTraveler, ofKind } from '@/lib/core/memory/memory';
import { travelerFactEdits } from '@/lib/core/memory/memory-operations';
import { emptyState } from '@/lib/core/state';
import type { Conversations } from '@/lib/store/commit/conversations';
import { memoryOfFact } from '@/lib/store/commit/memory-changes';
import { clear, factsIn } from './forget';

/** Erases a conversation, and from the traveler's others whatever was remembered from it. */
export async function eraseConversation(conversations: Conversations, id: string): Promise<boolean> {
  const { log, memory: rows } = conversations.store;
  const { traveler } = (await log.load(id)) ?? {};
  if (traveler === undefined || !rows) return conversations.erase(id);
  const namespace = namespaceOfTraveler(traveler);
  const own = (await rows.read(namespace)).filter(({ source }) => source.conversationId === id);
  const given = [
    ...(await factsIn(log, id)).filter(({ source }) => !source.rememberedFrom),
    ...ofKind(own, 'fact'),
  ];

  const keys = ofKind(own, 'fact').map(({ key }) => key);
  const others = (await log.conversationsOf(traveler)).filter((other) => other !== id);
  await clear(conversations, traveler, {
    gone: own,
    // Another conversation may have its own word of a person or a place, and keeps that.
    said: ofKind(own, 'pin'),
    isCopy: (copy) => given.some(({ key, text }) => key === copy.key && text === copy.text),
    restored: await earlierFacts(conversations, others, keys),
    except: id,
  });
  const existed = await conversations.erase(id);
  if ((await rows.read(namespace, { limit: 1 })).length === 0) await rows.erase(namespace);
  return existed;
}

/** What the remaining conversations said of those facts themselves, unless it has been forgotten since. */
async function earlierFacts(conversations: Conversations, ids: string[], keys: string[]): Promise<Memory[]> {
  const { log } = conversations.store;
  const found: Memory[] = [];
  for (const id of ids) {
    const conversation = await conversations.load(id);
    if (!conversation) continue;
    const { workflow, state } = conversation;
    const current = (await factsIn(log, id)).filter(
      ({ sequence, source }) =>
        !source.rememberedFrom && state.facts.some((fact) => fact.sequence === sequence),
    );
    for (const { key, fact } of travelerFactEdits(workflow, emptyState, current)) {
      if (fact && keys.includes(key) && !state.forgotten.includes(memoryIdOfFact(key)))
        found.push(memoryOfFact(conversation, key, fact));
    }
  }
  const oldestFirst = found.sort((a, b) => a.source.at.localeCompare(b.source.at));
  return [...new Map(oldestFirst.map((memory) => [memory.id, memory])).values()];
}
