import type { Actor } from '@/lib/core/base/provenance';
import { type Edit, type Event, isEdit } from '@/lib/core/events';

/** What an edit writes to: one answer, one item's decision or one fact. */
export type Subject = { field: string } | { item: string } | { factId: string };

export function slotOf(subject: Subject): string {
  if ('field' in subject) return `field:${subject.field}`;
  return 'item' in subject ? `item:${subject.item}` : `fact:${subject.factId}`;
}

/** A key keeps its id through retraction, so that its revisions form one history. */
export const factIdOfKey = (key: string) => `key:${key}`;
export const keyOfFactId = (factId: string) => /^key:(.*)$/s.exec(factId)?.[1];

export interface Stack {
  /** Edits in force, oldest first. The last one is the current value. */
  past: Edit[];
  /** Edits that were undone, with the undo of each. A new edit clears them. */
  future: { edit: Edit; undo: Edit }[];
}

/**
 * Folds a log into an undo stack for each slot. Any tail of a log will do for the edits
 * inside that tail, because older edits lie beneath them.
 */
export function foldStacks(events: readonly Event[]): Map<string, Stack> {
  const stacks = new Map<string, Stack>();
  for (const event of events.filter(isEdit)) {
    const stack = stacks.get(slotOf(event)) ?? { past: [], future: [] };
    stacks.set(slotOf(event), stack);
    if (event.reversal === 'undo') {
      const edit = stack.past.pop();
      if (edit) stack.future.push({ edit, undo: event });
    } else if (event.reversal === 'redo') {
      const undone = stack.future.pop();
      if (undone) stack.past.push(undone.edit);
    } else {
      if (stack.past.at(-1)?.change === event.change) stack.past.pop();
      stack.past.push(event);
      stack.future = [];
    }
  }
  return stacks;
}

/** People reverse their own edits only, and a model's edits are the traveler's. Verified facts stay. */
export function mayReverse(actor: Actor, edit: Edit | undefined): edit is Edit {
  if (!edit || (edit.type === 'fact-recorded' && edit.status === 'verified')) return false;
  return speaksForTraveler(actor)
    ? speaksForTraveler(edit.actor)
    : actor.kind === edit.actor.kind && actor.id === edit.actor.id;
}

export function speaksForTraveler(actor: Actor): boolean {
  return actor.kind === 'traveler' || actor.kind === 'model';
}
