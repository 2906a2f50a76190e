import { fieldOfFact } from '@/lib/core/definition/workflow';
import { showAlone } from '@/lib/core/display';
import { keyOfFactId, mayReverse, type Stack, slotOf } from '@/lib/core/edit-history';
import type { Actor, Edit } from '@/lib/core/events';
import type { Scene } from './scene';

export interface Receipt {
  /** "Saved: Fri 5 Mar · 3 people", one line for each kind of change. */
  lines: { verb: string; parts: string[] }[];
  /** Absent when later edits have replaced all that this change wrote. */
  offer?: 'undo' | 'redo';
}

const DECIDED = { done: 'Done', deferred: 'For later', declined: 'Declined' };

export function receiptOf(
  scene: Scene,
  edits: Edit[],
  stacks: Map<string, Stack>,
  viewer: Actor,
): Receipt | undefined {
  const lines = new Map<string, string[]>();
  for (const edit of principalEdits(scene, edits)) {
    const [verb, part] = lineOf(scene, edit);
    lines.set(verb, [...(lines.get(verb) ?? []), part]);
  }
  if (lines.size === 0) return undefined;

  const isTop = (pick: (stack: Stack) => Edit | undefined) =>
    edits.some((edit) => {
      const stack = stacks.get(slotOf(edit));
      return stack && pick(stack) === edit && mayReverse(viewer, edit);
    });
  const offer = isTop(({ past }) => past.at(-1))
    ? 'undo'
    : isTop(({ future }) => future.at(-1)?.edit)
      ? 'redo'
      : undefined;
  return { lines: [...lines].map(([verb, parts]) => ({ verb, parts })), offer };
}

/** Leaves out the bookkeeping beside an answer: its mirror among the facts, and a decision that it lifted. */
export function principalEdits({ workflow }: Scene, edits: Edit[]): Edit[] {
  const fieldOf = (edit: Edit) =>
    'factId' in edit
      ? fieldOfFact(workflow, keyOfFactId(edit.factId))?.address
      : 'field' in edit && edit.field;
  // Undoing a confirmation empties the field and brings back the hedge. The hedge is then the news.
  const rank = ({ type }: Edit) =>
    ['fact-retracted', 'answer-retracted', 'fact-recorded', 'answer-recorded'].indexOf(type);
  const isOutranked = (edit: Edit) =>
    edits.some((other) => fieldOf(other) === fieldOf(edit) && rank(other) > rank(edit));
  return edits.filter((edit) =>
    edit.type === 'decision-lifted' ? !edit.byAnswer : !fieldOf(edit) || !isOutranked(edit),
  );
}

function lineOf(scene: Scene, edit: Edit): [verb: string, part: string] {
  const [verb, part] = describeEdit(scene, edit);
  if (edit.reversal === 'redo') return ['Redone', part];
  if (edit.reversal === 'undo')
    return [verb === 'Removed' || verb === 'Reopened' ? 'Undone' : 'Back to', part];
  return [verb, part];
}

function describeEdit({ workflow, state, today }: Scene, edit: Edit): [verb: string, part: string] {
  if ('item' in edit) {
    const title = state.items[edit.item]?.title ?? 'An item';
    return [edit.type === 'item-decided' ? DECIDED[edit.decision] : 'Reopened', title];
  }
  const field =
    'field' in edit ? workflow.fields.get(edit.field) : fieldOfFact(workflow, keyOfFactId(edit.factId));
  if (edit.type === 'answer-retracted' || edit.type === 'fact-retracted')
    return ['Removed', field?.label ?? 'A note'];
  const shown = field && edit.value !== undefined ? showAlone(field, edit.value, today) : undefined;
  if (edit.type === 'answer-recorded') return ['Saved', shown ?? 'An answer'];
  return [edit.status === 'tentative' ? 'Pencilled in' : 'Saved', shown ?? edit.text];
}
