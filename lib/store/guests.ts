import type { Actor } from '@/lib/core/base/provenance';
import { SECRET_TYPES, type Secrets, secretsOf } from '@/lib/core/guests/secrets';
import { stateForGuest } from '@/lib/core/guests/withhold';
import { namespaceOfTraveler, ofKind } from '@/lib/core/memory/memory';
import { type Scene, sceneOf } from '@/lib/core/views/scene';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from './conversation';

/** Sorts before every instant. */
const FROM_THE_START = '';

/** What is kept from a reader. Undefined for anyone but a guest. */
export async function secretsFrom(
  { isGuest }: Pick<Actor, 'isGuest'>,
  conversations: Conversations,
  { id, traveler, workflow, state }: Conversation,
): Promise<Secrets | undefined> {
  if (!isGuest) return undefined;
  const { log, memory } = conversations.store;
  const events = await log.read(id, { before: state.version + 1, types: SECRET_TYPES });
  const memories = (await memory?.read(namespaceOfTraveler(traveler))) ?? [];

  async function timesElsewhere(): Promise<string[]> {
    if (state.setup?.isReturning) return [FROM_THE_START];
    // A memory that has been replaced leaves no time of its own, so other conversations count from their starts.
    const others = workflow.memory ? (await log.conversationsOf(traveler)).filter((each) => each !== id) : [];
    const starts = await Promise.all(others.map((other) => log.read(other, { limit: 1 })));
    return [
      ...starts.flat(),
      ...memories.flatMap(({ kind, source, corrected }) =>
        source.conversationId !== id || kind === 'pin' ? source : (corrected ?? []),
      ),
    ].map(({ at }) => at);
  }
  return secretsOf(sceneOf(workflow, state, conversations.now()), events, {
    pins: ofKind(memories, 'pin').map(({ text }) => text),
    times: await timesElsewhere(),
  });
}

export function sceneWithout(
  secrets: Secrets | undefined,
  { workflow, state }: Pick<Conversation, 'workflow' | 'state'>,
  now: string,
): Scene {
  return sceneOf(workflow, stateForGuest(workflow, state, secrets), now);
}

/** The conversation as one reader may see it. */
export async function sceneFor(
  reader: Pick<Actor, 'isGuest'>,
  conversations: Conversations,
  conversation: Conversation,
): Promise<Scene> {
  return sceneWithout(
    await secretsFrom(reader, conversations, conversation),
    conversation,
    conversations.now(),
  );
}
