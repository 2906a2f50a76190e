import type { Dependencies } from '@/lib/agent/dependencies';
import { twinsOf } from '@/lib/agent/memory/twins';
import { type Result, refused } from '@/lib/core/base/refusal';
import type { Workflow } from '@/lib/core/definition/workflow';
import { type Memory, namespaceOfTraveler } from '@/lib/core/memory/memory';
import { emptyState } from '@/lib/core/state';
import { sceneOf } from '@/lib/core/views/scene';
import { confirmErasure, eraseConversation, eraseTraveler } from '@/lib/memory/erase';
import { forget } from '@/lib/memory/forget';
import { forgetPart } from '@/lib/memory/forget-part';
import { NO_SUCH_MEMORY } from '@/lib/memory/namespace';
import { NOT_FOUND } from '@/lib/store/conversation';
import { TRAVELER_PREFIX } from '@/lib/store/identifiers';

type Parts = Pick<Dependencies, 'conversations' | 'language'>;

const NO_SUCH_TRAVELER = refused(
  'not-found',
  `Nothing is stored for that traveler. An id that was given to the HTTP API needs "${TRAVELER_PREFIX.host}" before it.`,
);

/** Each is `ok` only once the store has wiped what it removed. */
export interface Forgetting {
  /** Forgets one of a traveler's memories, as the memory page does. */
  forget(traveler: string, memoryId: string): Promise<Result<undefined>>;
  /** Erases a conversation, and whatever was remembered from it. */
  eraseConversation(id: string): Promise<Result<undefined>>;
  /** Erases all of a traveler's conversations, their memory and their paired devices, as the privacy page does. */
  eraseTraveler(traveler: string): Promise<Result<undefined>>;
}

export function forgettingOver(parts: Parts): Forgetting {
  const { conversations } = parts;
  const { store } = conversations;
  return {
    forget: async (traveler, memoryId) =>
      (await outOfReach(parts, traveler)) ?? forgetMemory(parts, traveler, memoryId),
    async eraseConversation(id) {
      const stored = await store.log.load(id);
      if (!stored) return confirmErasure(store, NOT_FOUND);
      const refusal = await outOfReach(parts, stored.traveler, id);
      if (refusal) return refusal;
      await eraseConversation(conversations, id);
      return confirmErasure(store);
    },
    async eraseTraveler(traveler) {
      const ids = await store.log.conversationsOf(traveler);
      const memories = (await store.memory?.read(namespaceOfTraveler(traveler))) ?? [];
      const erased = await eraseTraveler(parts, traveler);
      // A mistyped id must not pass for an erasure.
      return erased.ok && ids.length + memories.length === 0 ? NO_SUCH_TRAVELER : erased;
    },
  };
}

/** Also forgets any other memory that would bring this one back. */
export async function forgetMemory(parts: Parts, traveler: string, id: string): Promise<Result<undefined>> {
  const { conversations, language } = parts;
  const { store } = conversations;
  const all = (await store.memory?.read(namespaceOfTraveler(traveler))) ?? [];
  const target = all.find((memory) => memory.id === id);
  if (!target) return confirmErasure(store, NO_SUCH_MEMORY);
  const workflow = await workflowOf(parts, target);
  const scene = workflow && sceneOf(workflow, emptyState, conversations.now());
  for (const loss of scene ? twinsOf(language, scene, target, all) : [])
    await forgetPart(conversations, traveler, loss);
  await forget(conversations, traveler, target);
  return confirmErasure(store);
}

/** The workflow that wrote a memory, whose schema and time zone it goes by. */
export async function workflowOf(
  { conversations }: Pick<Parts, 'conversations'>,
  memory?: Memory,
): Promise<Workflow | undefined> {
  const own = await conversations.load(memory?.source.conversationId ?? '');
  return own?.workflow ?? [...conversations.workflows.values()].find((workflow) => workflow.memory);
}

/** A program may share a server's database and not all its workflows. A conversation that it can't open would keep the words. */
async function outOfReach({ conversations }: Parts, traveler: string, except?: string) {
  const { log } = conversations.store;
  for (const id of await log.conversationsOf(traveler)) {
    const stored = id === except ? undefined : await log.load(id);
    if (stored && !conversations.workflows.has(stored.workflow))
      return refused(
        'not-possible',
        `Nothing was removed: the traveler has a conversation of "${stored.workflow}", a workflow that this engine lacks.`,
      );
  }
  return undefined;
}
