import { type Memory, searchTextOf } from '@/lib/core/memory/memory';
import type { MemoryChange, MemoryQuery, MemoryRows } from './store';

/** Dropping accents and common endings stands in for the tokenizer that a database has. */
export const rootsOf = (text: string) =>
  (
    text
      .normalize('NFD')
      .replace(/[\p{M}'’]/gu, '')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  ).map((word) => word.replace(/(?<=...)(ing|ed|e?s|e)$/, ''));

/** The in-memory store's memories. `apply` and `eraseFrom` are synchronous, so that they can be part of a commit. */
export function inMemoryRows(hasConversation: (id: string) => boolean) {
  const spaces = new Map<string, { version: number; memories: Map<string, Memory> }>();
  const versionOf = (namespace: string) => spaces.get(namespace)?.version ?? 0;

  function apply({ namespace, put = [], remove = [] }: MemoryChange): void {
    const memories = spaces.get(namespace)?.memories ?? new Map<string, Memory>();
    for (const id of remove) memories.delete(id);
    for (const memory of put) memories.set(memory.id, JSON.parse(JSON.stringify(memory)));
    spaces.set(namespace, { version: versionOf(namespace) + 1, memories });
  }

  function eraseFrom(conversationId: string): void {
    for (const { memories } of spaces.values()) {
      for (const { id, source } of memories.values())
        if (source.conversationId === conversationId) memories.delete(id);
    }
  }

  const rows: MemoryRows = {
    read: async (namespace, query = {}) =>
      [...(spaces.get(namespace)?.memories.values() ?? [])]
        .filter((memory) => matches(memory, query))
        .reverse()
        .sort((a, b) => b.source.at.localeCompare(a.source.at))
        .slice(0, query.limit),
    version: async (namespace) => versionOf(namespace),
    async write(change) {
      const { namespace, basedOn = versionOf(namespace), put = [] } = change;
      const isOrphan = ({ source: { conversationId } }: Memory) =>
        conversationId && !hasConversation(conversationId);
      if (basedOn !== versionOf(namespace) || put.some(isOrphan)) return 'conflict';
      apply(change);
      return 'committed';
    },
    erase: async (namespace) => void spaces.delete(namespace),
  };
  return { rows, apply, eraseFrom };
}

function matches(memory: Memory, { kinds, from = '', before, participant, words }: MemoryQuery): boolean {
  const { at } = memory.source;
  const wanted = words?.flatMap(rootsOf);
  return (
    (kinds?.includes(memory.kind) ?? true) &&
    at >= from &&
    (before === undefined || at < before) &&
    (participant === undefined || (memory.kind === 'episode' && memory.participants.includes(participant))) &&
    (!wanted || rootsOf(searchTextOf(memory)).some((root) => wanted.includes(root)))
  );
}
