import type { Command, Operation } from '@/lib/core/commands';
import type { Setup } from '@/lib/core/definition/definition';
import type { Workflow } from '@/lib/core/definition/workflow';
import { namespaceOfTraveler, ofKind } from '@/lib/core/memory';
import type { Store } from './store';

/** What a new conversation starts with: the workflow's opening facts, and what is remembered of its traveler. */
export async function setUp(
  store: Store,
  { facts = [], memory }: Workflow,
  start: { conversationId: string; traveler: string },
): Promise<{ setup: Setup; commands: Command[] }> {
  const opening = typeof facts === 'function' ? await facts(start) : facts;
  const remembered = (memory && (await store.memory?.read(namespaceOfTraveler(start.traveler)))) ?? [];
  const operations = opening.map(
    ({ verified, ...fact }): Operation => ({
      ...fact,
      type: 'fact',
      status: verified ? 'verified' : 'stated',
    }),
  );
  return {
    setup: {
      isReturning: remembered.length > 0,
      facts: Object.fromEntries(opening.map(({ key, value }) => [key, value])),
    },
    commands: [
      { type: 'record', operations, allOrNothing: true },
      { type: 'carry', facts: ofKind(remembered, 'fact') },
    ],
  };
}
