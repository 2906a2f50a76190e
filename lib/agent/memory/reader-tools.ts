import type { ToolSet } from 'ai';
import { z } from 'zod';
import { portableTool } from '@/lib/agent/tools/portable-tool';
import { clip } from '@/lib/core/base/prose';
import type { Result } from '@/lib/core/base/refusal';
import type { Memory } from '@/lib/core/memory/memory';
import type { Document, readableDocuments } from '@/lib/memory/documents';
import type { TravelerMemory } from '@/lib/memory/memory';

const MOST_RESULTS = 20;
const EXCERPT = 600;

/** What the tools have given so far, typed. The built-in model reads this, and never a tool's result. */
export interface Seen {
  memories: Memory[];
  documents: Document[];
}

export const nothingSeen = (): Seen => ({ memories: [], documents: [] });

/** What a model needs of a memory. Whose it is, and from which conversation, it is never told. */
export function shown(memory: Memory): object {
  const { source, corrected: _, ...rest } = memory;
  return { ...rest, identities: undefined, former: undefined, at: source.at };
}

export const answerOf = <Value>(result: Result<Value>, show: (value: Value) => object): object =>
  result.ok ? show(result.value) : { refused: [result.refusal] };

const optional = z.string().optional();
const wordsIn = (text?: string) => (text?.trim() ? text.trim().split(/\s+/).slice(0, 20) : undefined);
const day = z.iso.date().optional();

/** Each is bound to one traveler's memory, and has no argument that could name another's. */
export function readerTools(
  { namespace, pins, graph, episodes, documents }: TravelerMemory,
  seen = nothingSeen(),
): ToolSet {
  function give(memories: Memory[]) {
    const given = memories.slice(0, MOST_RESULTS);
    seen.memories.push(...given);
    return { found: given.map(shown) };
  }
  return {
    profile: portableTool({
      description: 'Gives what the traveler asked us to remember, and the facts that we keep about them.',
      input: z.object({}),
      execute: async () => give([...(await namespace.read({ kinds: ['fact'] })), ...(await pins.list())]),
    }),
    entities: portableTool({
      description:
        'Finds people and things by type or words. With `around`, an id or "traveler", it follows relations instead.',
      input: z.object({
        type: optional,
        words: optional,
        around: optional,
        relation: optional,
        depth: z.number().optional(),
      }),
      async execute({ type, words, around, ...way }) {
        if (!around) return give(await graph.find({ type, words: wordsIn(words) }));
        const { entities, relations } = await graph.traverse(around, way);
        return give([...entities, ...relations]);
      },
    }),
    episodes: portableTool({
      description:
        'Finds what happened, newest first, by words, a participant (an entity’s id, "team" or "supplier") or days. `from` and `to` are the days on which it was recorded, and not a plan’s own dates: search for those by words.',
      input: z.object({ from: day, to: day, participant: optional, words: optional }),
      execute: async ({ words, participant, ...range }) =>
        give(
          await episodes.find({
            ...range,
            participant: participant || undefined,
            words: wordsIn(words),
            limit: MOST_RESULTS,
          }),
        ),
    }),
    ...documentsTool(documents, seen),
  };
}

export function documentsTool(
  { list, read, search }: ReturnType<typeof readableDocuments>,
  seen = nothingSeen(),
): ToolSet {
  function give(found: Document[], length: number) {
    seen.documents.push(...found);
    return {
      found: found.map(({ path, text }) => ({ path, text: length > 0 ? clip(text, length) : undefined })),
    };
  }
  return {
    documents: portableTool({
      description:
        'Lists, reads or searches documents. /guide has our guide, and /traveler/summaries their earlier plans.',
      input: z.object({ action: z.enum(['list', 'read', 'search']), path: optional, words: optional }),
      async execute({ action, path = '/', words }) {
        if (action === 'read')
          return answerOf(await read(path), (document) => give([document], Number.POSITIVE_INFINITY));
        if (action === 'list') return answerOf(await list(path), (found) => give(found, 0));
        return answerOf(await search(wordsIn(words) ?? [], path), (found) => give(found, EXCERPT));
      },
    }),
  };
}
