import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { type Memory, memoryIdOfFact, namespaceOfTraveler, ofKind } from '@/lib/core/memory/memory';
import { travelerFactEdits } from '@/lib/core/memory/memory-operations';
import { emptyState } from '@/lib/core/state';
import type { Conversations } from '@/lib/store/commit/conversations';
import { memoryOfFact } from '@/lib/store/commit/memory-changes';
import type { Store } from '@/lib/store/store';
import { clear, factsIn } from './forget';

/** What the libSQL store has beyond `Store`, and an erasure has to reach. */
interface Leftovers {
  devices?: { erase(traveler: string): Promise<void> };
  /** Says whether all that was erased is now wiped from disk. */
  finishErasures?(): Promise<boolean>;
}

/** Erases all of a traveler's conversations, their memory and their paired devices. */
export async function eraseTraveler(
  { conversations }: { conversations: Conversations },
  traveler: string,
): Promise<Result<undefined>> {
  const store: Store & Leftovers = conversations.store;
  for (const id of await store.log.conversationsOf(traveler))
    await conversations.erase(id, { moreToErase: true });
  await store.memory?.erase(namespaceOfTraveler(traveler));
  // Last, so that an erasure which is cut short can be finished from any of the devices.
  await store.devices?.erase(traveler);
  return confirmErasure(store);
}

/** Holds back an answer that says something is gone while its words are on disk. A "not found" says that too. */
export async function confirmErasure(
  store: Pick<Store, 'memory'> & Leftovers,
  answer: Result<undefined> = ok(undefined),
): Promise<Result<undefined>> {
  return ((await store.finishErasures?.()) ?? true)
    ? answer
    : refused(
        'unavailable',
        'That is removed, but not yet wiped from our disk, as the database is busy. It will be wiped as soon as it can be. Try again shortly to make sure.',
      );
}

/** Erases a conversation, and from the traveler's others whatever was remembered from it. */
export async function eraseConversation(conversations: Conversations, id: string): Promise<boolean> {
  const { log, memory: rows } = conversations.store;
  const { traveler } = (await log.load(id)) ?? {};
  if (traveler === undefined || !rows) return conversations.erase(id);
  const namespace = namespaceOfTraveler(traveler);
  const own = (await rows.read(namespace)).filter(({ source }) => source.conversationId === id);
  const recorded = await factsIn(log, id);
  const given = [...recorded.filter(({ source }) => !source.rememberedFrom), ...ofKind(own, 'fact')];

  const keys = ofKind(own, 'fact').map(({ key }) => key);
  const { workflow } = (await conversations.load(id)) ?? {};
  const others = (await log.conversationsOf(traveler)).filter((other) => other !== id);
  await clear(conversations, traveler, {
    gone: own,
    // Another conversation may have its own word of a person or a place, and keeps that.
    said: ofKind(own, 'pin'),
    isCopy: (copy) => given.some(({ key, text }) => key === copy.key && text === copy.text),
    restored: keys.length > 0 ? await earlierFacts(conversations, others, keys) : [],
    erasedNext: id,
    // By the log too, as an erasure that was cut short has taken its facts out of memory already.
    leavesFacts:
      keys.length === 0 && workflow && travelerFactEdits(workflow, emptyState, recorded).length === 0,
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
