import { type Memory, ofKind } from '@/lib/core/memory/memory';
import { redact } from '@/lib/core/memory/redact';

/** Shorter words, such as "no" and "none", tell nothing of anyone. */
const SHORTEST = 5;

/**
 * A curator retells what the traveler said: "She is vegetarian". Some forgotten words are taken out of its
 * episodes and documents, and out of the quotes of other facts, except where they are part of someone's name.
 */
export function withoutRetellings(memory: Memory, gone: readonly string[], all: readonly Memory[]): Memory {
  const phrases = gone
    .map((text) => ({ text: text.replace(/^(?:I|we)(?:['’]\w+| am| are)? /i, '') }))
    .filter(({ text }) => text.length >= SHORTEST);
  const wording = { phrases, spared: ofKind(all, 'entity').map(({ text }) => ({ text })) };
  if (memory.kind === 'fact') return { ...memory, source: redact(memory.source, wording) };
  const isProse = memory.kind === 'episode' || memory.kind === 'document';
  return isProse && memory.source.actor.kind === 'agent' ? redact(memory, wording) : memory;
}
