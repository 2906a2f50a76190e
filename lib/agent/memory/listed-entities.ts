import { ok, refused } from '@/lib/core/base/refusal';
import type { Event } from '@/lib/core/events';
import { droppedNames } from '@/lib/core/lists/dropped';
import { ofKind } from '@/lib/core/memory/memory';
import type { Scene } from '@/lib/core/views/scene';
import { removalOf } from '@/lib/memory/forget';
import { isSameName, listedEntities, listOfEntities } from '@/lib/memory/listed';
import type { TravelerMemory } from '@/lib/memory/memory';

/**
 * A list says exactly who is in a plan, so its entries are filed with no model. Returns the memory that a
 * curator then gets: in it, "Tom" is the listed "Tom Otieno", and one who was taken off the list can't be saved.
 */
export async function fileListed(
  memory: TravelerMemory,
  scene: Scene,
  { conversationId, log }: { conversationId: string; log: readonly Event[] },
): Promise<TravelerMemory> {
  const types = new Map(
    Object.keys(scene.workflow.memory?.entities ?? {}).flatMap((type) => {
      const list = listOfEntities(scene.workflow, type);
      return list
        ? [[type, { listed: listedEntities(scene, type), dropped: droppedNames(scene, log, list.address) }]]
        : [];
    }),
  );
  const namesakesOf = (type: string, name: string) =>
    (types.get(type)?.listed ?? []).filter((each) => isSameName(each.name ?? '', name));
  const isDropped = (type: string, name: string) =>
    namesakesOf(type, name).length === 0 && types.get(type)?.dropped.some((each) => isSameName(each, name));

  // An earlier run may have filed someone who has been dropped since.
  if ([...types.values()].some(({ dropped }) => dropped.length > 0))
    await memory.namespace.change(undefined, (memories) => {
      const gone = ofKind(memories, 'entity').filter(
        ({ type, text, source, corrected }) =>
          source.conversationId === conversationId && !corrected && isDropped(type, text),
      );
      return ok(removalOf(memories, { gone }));
    });

  const save: TravelerMemory['graph']['save'] = async (type, attributes) => {
    const { name = '' } = attributes;
    if (isDropped(type, name)) return refused('not-possible', `${name} was taken off this plan.`);
    const [only, other] = namesakesOf(type, name);
    return memory.graph.save(type, only && !other ? { ...attributes, ...only } : attributes);
  };
  for (const [type, { listed }] of types)
    for (const attributes of listed) await memory.graph.save(type, attributes);
  return { ...memory, graph: { ...memory.graph, save } };
}
