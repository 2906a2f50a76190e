import type { ToolSet } from 'ai';
import { z } from 'zod';
import { portableTool } from '@/lib/agent/tools/portable-tool';
import { capitalise } from '@/lib/core/base/prose';
import type { Result } from '@/lib/core/base/refusal';
import type { Memory } from '@/lib/core/memory/memory';
import type { TravelerMemory } from '@/lib/memory/memory';
import { answerOf, type Seen, shown } from './reader-tools';

const text = z.string().default('');

/** Someone who was never named goes by what they are to the traveler. */
const withName = (attributes: Record<string, string>) => ({
  ...attributes,
  name: attributes.name?.trim() || capitalise(attributes.relationship ?? ''),
});

/** Every write is recorded as the curator's, with the conversation that it was filing. */
export function curatorTools({ pins, graph, episodes, documents }: TravelerMemory, seen: Seen): ToolSet {
  const saved = async (write: Promise<Result<Memory | undefined>>) =>
    answerOf(await write, (memory) => {
      if (memory) seen.memories.push(memory);
      return { saved: memory ? shown(memory) : true };
    });
  return {
    pin: portableTool({
      description: 'Keeps a lasting need or wish in front of the concierge, or unsets one of your own.',
      input: z.object({ action: z.enum(['set', 'unset']), text, until: z.string().optional(), id: text }),
      execute: ({ action, id, text, until }) => {
        const pin = { text, until: until || undefined };
        return saved(action === 'unset' ? pins.unset(id) : id ? pins.update(id, pin) : pins.set(pin));
      },
    }),
    save_entity: portableTool({
      description: 'Adds a person or thing, or adds to the one that it already is. Gives its id.',
      input: z.object({
        type: z.string(),
        attributes: z
          .array(z.object({ key: z.string(), value: z.string() }))
          .describe(
            'Those that <schema> marks as required, which always include name, and any others that are known',
          ),
      }),
      execute: ({ type, attributes }) =>
        saved(
          graph.save(type, withName(Object.fromEntries(attributes.map(({ key, value }) => [key, value])))),
        ),
    }),
    link: portableTool({
      description: 'Relates two entities by id. "traveler" is the traveler’s own.',
      input: z.object({ from: z.string(), relation: z.string(), to: z.string() }),
      execute: ({ from, relation, to }) => saved(graph.link(from, relation, to)),
    }),
    merge: portableTool({
      description: 'Joins two entities that are the same one.',
      input: z.object({ keep: z.string(), drop: z.string() }),
      execute: ({ keep, drop }) => saved(graph.merge(keep, drop)),
    }),
    add_episode: portableTool({
      description: 'Puts something that happened on the timeline, with the ids of those who took part.',
      input: z.object({ text: z.string(), participants: z.array(z.string()).optional() }),
      execute: (episode) => saved(episodes.record(episode)),
    }),
    file: portableTool({
      description:
        'Changes a document under /traveler. edit puts `text` in the place of `passage`, and move needs `to`.',
      input: z.object({
        action: z.enum(['write', 'edit', 'move', 'remove']),
        path: z.string(),
        text,
        passage: text,
        to: text,
      }),
      execute: ({ action, path, text, passage, to }) =>
        saved(
          {
            write: () => documents.write(path, text),
            edit: () => documents.edit(path, passage, text),
            move: () => documents.move(path, to),
            remove: () => documents.remove(path),
          }[action](),
        ),
    }),
  };
}
