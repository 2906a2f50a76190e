import type { Actor } from '@/lib/core/base/provenance';
import { defineWorkflow, z } from '@/lib/core/define';
import { namespaceOfTraveler } from '@/lib/core/memory/memory';
import { hasMemory, memoryOf } from '@/lib/memory/memory';
import type { MemoryRows, Store } from '@/lib/store/store';
import { AT, rulesFor } from './contract-rule';

const workflow = defineWorkflow({
  id: 'w',
  version: 1,
  title: 'Contract',
  timeZone: 'Asia/Tokyo',
  goals: { only: { title: 'Only', items: { one: { title: 'One' } } } },
  memory: {
    entities: {
      person: {
        label: 'Person',
        schema: z.object({ name: z.string(), email: z.email().optional(), diet: z.string().optional() }),
        identity: ['name', 'email'],
      },
      place: { label: 'Place', schema: z.object({ name: z.string() }) },
    },
    relations: {
      knows: { label: 'knows', from: ['traveler', 'person'], to: 'person' },
      likes: { label: 'likes', from: ['person'], to: 'place' },
    },
  },
});

export const NAMESPACE = namespaceOfTraveler('t');
export const textsOf = (found: readonly { text: string }[]) => found.map(({ text }) => text);

type Opened = (options?: {
  traveler?: string;
  now?: string;
  actor?: Actor;
  forgotten?: string[];
}) => ReturnType<typeof memoryOf>;

/** Each rule gets a new store, its rows, and a way to open a traveler's memory in it. */
export function memoryRulesFor(open: () => Promise<Store>) {
  return (name: string, check: (parts: { store: Store; rows: MemoryRows; of: Opened }) => Promise<void>) =>
    rulesFor(open)(name, async (store) => {
      if (!hasMemory(store)) throw new Error('The store has no memory.');
      const of: Opened = ({
        traveler = 't',
        now = AT,
        actor = { kind: 'traveler' } as const,
        forgotten,
      } = {}) =>
        memoryOf(
          { store, workflow, now: () => now, writer: { actor, channel: 'code', conversationId: 'a' } },
          traveler,
          async () => forgotten ?? [],
        );
      await check({ store, rows: store.memory, of });
    });
}
