import { z } from 'zod';
import { catchUp } from '@/lib/agent/background';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import { fieldOfFact, isList } from '@/lib/core/definition/workflow';
import { validate } from '@/lib/core/forms/answers';
import { showLabelled } from '@/lib/core/forms/display';
import { type MemoryOf, namespaceOfTraveler, type Origin, ofKind } from '@/lib/core/memory/memory';
import { emptyState } from '@/lib/core/state';
import { sceneOf } from '@/lib/core/views/scene';
import { forgetMemory, workflowOf } from '@/lib/engine/forgetting';
import { parseValue } from '@/lib/language/parse-value';
import { type Keeper, memoryOf, type TravelerMemory } from '@/lib/memory/memory';
import { NO_SUCH_MEMORY } from '@/lib/memory/namespace';
import type { Runtime } from '@/lib/server/runtime';
import { listFromInputs } from './list-inputs';

type Parts = Pick<Runtime, 'store' | 'concierge' | 'conversations' | 'language' | 'preparer'>;

const id = z.string().max(300);
const text = z
  .string()
  .max(30_000)
  .overwrite((given) => given.toWellFormed().replaceAll('\r\n', '\n'));
/** An empty date box means no last day. */
const pinInput = z.object({
  text,
  until: z
    .string()
    .max(20)
    .optional()
    .transform((day) => day || undefined),
});

/** Ids are looked up within one traveler's memory, so another's is the same as one that doesn't exist. */
export const memoryEdit = z.discriminatedUnion('type', [
  pinInput.extend({ type: z.literal('pin') }),
  z.object({ type: z.literal('correct'), id, values: z.record(id, text) }),
  z.object({ type: z.literal('merge'), id, into: id }),
  z.object({ type: z.literal('forget'), id }),
]);

export type MemoryEdit = z.input<typeof memoryEdit>;

/** What a traveler does to their own memory, and staff to theirs. */
export async function changeMemory(
  parts: Parts,
  traveler: string,
  writer: Omit<Origin, 'at'>,
  change: z.output<typeof memoryEdit>,
): Promise<Result<unknown>> {
  if (change.type === 'forget') return forgetMemory(parts, traveler, change.id);
  const { store, conversations } = parts;
  const all = await store.memory.read(namespaceOfTraveler(traveler));
  const target = all.find((memory) => 'id' in change && memory.id === change.id);
  const workflow = await workflowOf(parts, target);
  if (!workflow) return refused('not-possible', 'Nothing is remembered here.');
  const keeper = { store, workflow, now: conversations.now, writer };
  const memory = memoryOf(keeper, traveler);
  if (change.type === 'pin') return memory.pins.set(change);
  if (!target) return NO_SUCH_MEMORY;
  if (change.type === 'merge') return memory.graph.merge(change.into, target.id);

  const { text = '', until } = change.values;
  switch (target.kind) {
    case 'pin':
      return memory.pins.update(target.id, { text, until: until || undefined });
    case 'entity':
      return memory.graph.update(target.id, change.values);
    case 'episode':
      return memory.episodes.update(target.id, text);
    case 'document':
      return memory.documents.write(target.path, text);
    case 'relation':
      return refused('not-possible', 'A connection can only be forgotten.');
    case 'fact': {
      const corrected = await correctFact(keeper, memory, target, change.values);
      if (corrected.ok) await parts.concierge.finishSoon(catchUp(parts, traveler));
      return corrected;
    }
  }
}

const LONGEST_FACT = 1000;

function correctFact(
  { workflow, now, writer }: Keeper,
  { namespace }: TravelerMemory,
  { id, key, isAnswer }: MemoryOf<'fact'>,
  values: Record<string, string>,
) {
  const typed = values.text?.trim() ?? '';
  const scene = sceneOf(workflow, emptyState, now());
  const field = isAnswer && fieldOfFact(workflow, key);
  return namespace.change(['fact'], (memories) => {
    const previous = ofKind(memories, 'fact').find((fact) => fact.id === id);
    if (!previous) return NO_SUCH_MEMORY;
    if (previous.status === 'verified' && writer.actor.kind === 'traveler')
      return refused(
        'policy',
        'This is verified, so only our team can change it. You can have it forgotten.',
      );
    const list = field && isList(field) ? listFromInputs(field, previous.value, values, scene) : undefined;
    if (!list && (!typed || typed.length > LONGEST_FACT))
      return refused('invalid-value', `It needs some text, up to ${LONGEST_FACT} characters.`);
    const parsed = list ?? (field ? validate(field, parseValue(field, typed, scene)) : undefined);
    if (parsed?.ok === false) return parsed;
    const text = field && parsed ? showLabelled(field, parsed.value, '') : typed;
    const fact = {
      ...previous,
      text,
      value: parsed?.value,
      status: 'stated' as const,
      ...namespace.stamp(previous),
    };
    return ok({ put: [fact], value: undefined });
  });
}
