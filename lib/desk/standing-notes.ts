import { z } from 'zod';
import { type Result, refused } from '@/lib/core/base/refusal';
import { namespaceOfWorkflow } from '@/lib/core/memory/memory';
import { standingNotesOf } from '@/lib/memory/memory';
import { memoryEdit } from '@/lib/traveler/memory/changes';
import { type MemoryRow, rowOf } from '@/lib/traveler/memory/view';
import { actingAs, type StaffCall } from './gate';

export const noteChange = z.object({ workflow: z.string().max(200), change: memoryEdit });

export interface StandingNotes {
  workflow: string;
  title: string;
  rows: MemoryRow[];
}

/** Lapsed ones too, so that they can be renewed. */
export function readStandingNotes({ store, conversations }: StaffCall): Promise<StandingNotes[]> {
  return Promise.all(
    [...conversations.workflows.values()].map(async (workflow) => {
      const notes = await store.memory.read(namespaceOfWorkflow(workflow.id));
      const rows = notes.map((note) =>
        rowOf(note, notes, workflow, { isStaff: true, now: conversations.now() }),
      );
      return { workflow: workflow.id, title: workflow.title, rows };
    }),
  );
}

export async function changeStandingNote(
  { store, conversations, member }: StaffCall,
  { workflow: id, change }: z.output<typeof noteChange>,
): Promise<Result<unknown>> {
  const workflow = conversations.workflows.get(id);
  if (!workflow) return refused('unknown-target', 'There is no such workflow.');
  const notes = standingNotesOf({ store, workflow, now: conversations.now, writer: actingAs(member) });
  if (change.type === 'pin') return notes.set(change);
  if (change.type === 'correct')
    return notes.update(change.id, {
      text: change.values.text ?? '',
      until: change.values.until || undefined,
    });
  return change.type === 'forget'
    ? notes.unset(change.id)
    : refused('not-possible', 'Notes can’t be merged.');
}
