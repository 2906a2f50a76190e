import { blot, type Wording } from '@/lib/core/blot';
import { ofType } from '@/lib/core/events';
import type { Json } from '@/lib/core/json';
import { type Memory, namespaceOfTraveler, ofKind } from '@/lib/core/memory';
import { ok } from '@/lib/core/refusal';
import type { Conversation, Conversations } from '@/lib/runners/conversations';
import { around } from './graph';
import { asSystem, shareFacts } from './share';
import { Shelf } from './shelf';

/**
 * Removes a memory from the traveler's conversations, from their other memories, and then itself.
 * It stays listed until the last step, so a forgetting that is cut short can be asked for again.
 */
export async function forget(conversations: Conversations, traveler: string, memory: Memory): Promise<void> {
  await clearFrom(conversations, traveler, [memory], [memory.id]);
  await removeRows(conversations, traveler, [memory], wordingOf([memory]));
}

/** Erases a conversation, and from the traveler's others whatever was remembered from it. */
export async function eraseConversation(conversations: Conversations, id: string): Promise<boolean> {
  const { log, memory: rows } = conversations.store;
  const { traveler } = (await log.load(id)) ?? {};
  if (traveler === undefined || !rows) return conversations.erase(id);
  const namespace = namespaceOfTraveler(traveler);
  const own = (await rows.read(namespace)).filter(({ source }) => source.conversationId === id);
  if (own.length > 0) {
    // Another conversation may have its own word of a person or a place, and keeps that.
    await clearFrom(
      conversations,
      traveler,
      own.filter(({ kind }) => kind !== 'entity'),
      [],
      id,
    );
    await removeRows(conversations, traveler, own, { phrases: [] });
  }
  const existed = await conversations.erase(id);
  if ((await rows.read(namespace, { limit: 1 })).length === 0) await rows.erase(namespace);
  return existed;
}

async function clearFrom(
  conversations: Conversations,
  traveler: string,
  memories: Memory[],
  memoryIds: string[],
  except?: string,
) {
  for (const id of await conversations.store.log.conversationsOf(traveler)) {
    const conversation = id === except ? undefined : await conversations.load(id);
    if (!conversation) continue;
    const carried = await carriedCopies(conversations, id, memories);
    const said = memories.filter((memory) => memory.kind !== 'fact' && !isAnswerIn(conversation, memory));
    const wording = { phrases: [...wordingOf(said).phrases, ...carried], inValues: carried.length > 0 };
    await conversations.commit(asSystem(id), { type: 'forget', memoryIds, wording });
  }
}

async function removeRows(
  conversations: Conversations,
  traveler: string,
  forgotten: Memory[],
  wording: Wording,
) {
  const rows = conversations.store.memory;
  if (!rows) return;
  const origin = () => ({ actor: { kind: 'system' }, channel: 'code', at: conversations.now() }) as const;
  await new Shelf({ rows, namespace: namespaceOfTraveler(traveler), origin }).change(
    undefined,
    (memories) => {
      const remove = forgotten
        .flatMap((memory) => [memory, ...around(memories, memory.id).relations])
        .map(({ id }) => id);
      const put = memories.flatMap((other) => {
        const cleared = remove.includes(other.id) ? other : without(other, remove, wording);
        return JSON.stringify(cleared) === JSON.stringify(other) ? [] : cleared;
      });
      return ok({ put, remove, value: undefined });
    },
  );
  if (forgotten.some(({ kind }) => kind === 'fact')) await shareFacts(conversations, traveler);
}

const phrasesOf = (...given: (Json | undefined)[]) =>
  given.flatMap((text) => (typeof text === 'string' ? { text } : []));

/** The words that are a memory's own. An episode or a document only retells what a conversation holds in its own right. */
function wordingOf(memories: Memory[]): Wording {
  const phrases = memories.flatMap((memory) => {
    if (memory.kind === 'pin') return phrasesOf(memory.text, memory.source.quote);
    if (memory.kind === 'fact') return phrasesOf(memory.text, memory.value);
    return memory.kind === 'entity' ? phrasesOf(memory.text) : [];
  });
  return { phrases };
}

/** The name of an option belongs to the workflow, and tells nothing of the traveler. */
function isAnswerIn({ workflow }: Conversation, memory: Memory): boolean {
  return (
    memory.kind === 'entity' && workflow.fields.has(workflow.memory?.entities?.[memory.type]?.from ?? '')
  );
}

/** What a conversation has of some facts from memory alone. What was said in it is its own answer, and stays. */
async function carriedCopies({ store }: Conversations, id: string, memories: Memory[]) {
  const keys = ofKind(memories, 'fact').map(({ key }) => key);
  if (keys.length === 0) return [];
  const recorded = ofType(await store.log.read(id, { types: ['fact-recorded'] }), 'fact-recorded').filter(
    ({ key = '' }) => keys.includes(key),
  );
  const own = recorded.filter(({ source }) => !source.rememberedFrom).map(({ text }) => ({ text }));
  return recorded
    .filter(({ source }) => source.rememberedFrom)
    .flatMap(({ text, value }) => phrasesOf(text, value))
    .filter((phrase) => JSON.stringify(blot(own, { phrases: [phrase] })) === JSON.stringify(own));
}

function without(memory: Memory, removed: string[], wording: Wording): Memory {
  // Facts and entities are values that other things rest on, and each is forgotten by itself.
  const blotted =
    memory.kind === 'fact' || memory.kind === 'entity'
      ? { ...memory, source: blot(memory.source, wording) }
      : blot(memory, wording);
  return blotted.kind === 'episode'
    ? { ...blotted, participants: blotted.participants.filter((id) => !removed.includes(id)) }
    : blotted;
}
