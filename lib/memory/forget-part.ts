import { type Memory, namespaceOfTraveler, wordingsOf } from '@/lib/core/memory/memory';
import type { Conversations } from '@/lib/store/commit/conversations';
import { clear, forget } from './forget';
import { withoutRetellings } from './retellings';

/**
 * Forgets the words `gone` of a pin or an answer, and keeps the `rest`. With none, all of it goes.
 * Transcripts stay as they are, as the words that gave the part gave the rest too.
 */
export async function forgetPart(
  conversations: Conversations,
  traveler: string,
  { memory, gone, rest }: { memory: Memory; gone: string[]; rest?: Memory },
): Promise<void> {
  if (!rest) return forget(conversations, traveler, memory);
  const all = (await conversations.store.memory?.read(namespaceOfTraveler(traveler))) ?? [];
  const kept: Memory = {
    ...rest,
    source: { ...rest.source, quote: undefined },
    former: memory.kind === 'pin' ? wordingsOf(memory) : undefined,
  };
  await clear(conversations, traveler, {
    gone: [],
    said: [],
    isCopy: () => false,
    clean: (other) => (other.id === memory.id ? kept : withoutRetellings(other, gone, all)),
    trimmed: memory.kind === 'fact' ? { key: memory.key, from: memory.value } : undefined,
  });
}
