import { literal, section } from '@/lib/agent/context/sections';
import { dateIn } from '@/lib/core/base/calendar';
import {
  isInForce,
  type MemoryOf,
  namespaceOfTraveler,
  namespaceOfWorkflow,
  ofKind,
} from '@/lib/core/memory/memory';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Conversation } from '@/lib/store/conversation';

/** The part of memory that every model call gets. */
export interface Recollection {
  pins: MemoryOf<'pin'>[];
  /** The workflow's standing notes. */
  notes: MemoryOf<'pin'>[];
  /** Undefined where the traveler's memory is out of reach. */
  facts?: MemoryOf<'fact'>[];
}

/** Someone who came through a private link gets the standing notes alone. */
export async function recollect(
  conversations: Conversations,
  { traveler, workflow }: Pick<Conversation, 'traveler' | 'workflow'>,
  { isGuest, asOf = conversations.now() }: { isGuest?: boolean; asOf?: string },
): Promise<Recollection> {
  const rows = conversations.store.memory;
  const [notes = [], own] = await Promise.all([
    rows?.read(namespaceOfWorkflow(workflow.id)),
    workflow.memory && !isGuest
      ? rows?.read(namespaceOfTraveler(traveler), { kinds: ['pin', 'fact'] })
      : undefined,
  ]);
  const today = dateIn(workflow.timeZone, asOf);
  const inForce = (memories: typeof notes) => ofKind(memories, 'pin').filter((pin) => isInForce(pin, today));
  return { pins: inForce(own ?? []), notes: inForce(notes), facts: own && ofKind(own, 'fact') };
}

const lineOf = ({ text, until }: MemoryOf<'pin'>) => `${literal(text)}${until ? ` until ${until}` : ''}`;
export const pinLines = ({ pins }: Recollection) => pins.map((pin) => `${pin.id} ${lineOf(pin)}`);
export const noteLines = ({ notes }: Recollection) => notes.map(lineOf);

/** A subagent's brief: its own sections, after what is pinned. */
export function briefWith(recollection: Recollection, sections: Record<string, readonly string[]>): string {
  return Object.entries({
    standing_notes: noteLines(recollection),
    remembered: pinLines(recollection),
    ...sections,
  })
    .flatMap(([name, lines]) => (lines.length > 0 ? section(name, lines.join('\n')) : []))
    .join('\n');
}
