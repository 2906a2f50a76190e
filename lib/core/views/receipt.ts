import type { Actor } from '@/lib/core/base/provenance';
import { fieldOfFact } from '@/lib/core/definition/workflow';
import { type Edit, type Event, isEdit } from '@/lib/core/events';
import { showAlone } from '@/lib/core/forms/display';
import { fieldAt } from '@/lib/core/forms/field-at';
import { placeInList, rootOf } from '@/lib/core/lists/addresses';
import { actionAt } from '@/lib/core/requests/actions';
import { keyOfFactId, mayReverse, type Stack, slotOf, speaksForTraveler } from '@/lib/core/undo/edit-history';
import { byEntry } from './entry-words';
import { recipientOf } from './request-cards';
import { subjectOf } from './reviews';
import type { Scene } from './scene';

export interface Receipt {
  /** "Saved: Fri 5 Mar · 3 people", one line for each kind of change. */
  lines: { verb: string; parts: string[] }[];
  /** Absent when later edits have replaced all that this change wrote. */
  offer?: 'undo' | 'redo';
  /** False for what the team or a supplier did. */
  isOwn: boolean;
}

const DECIDED = { done: 'Done', deferred: 'For later', declined: 'Declined' };

export function receiptOf(
  scene: Scene,
  caused: Event[],
  stacks: Map<string, Stack>,
  viewer: Actor,
): Receipt | undefined {
  const lines = new Map<string, string[]>();
  const edits = caused.filter(isEdit);
  const described = [
    ...byEntry(scene, principalEdits(scene, edits)).flatMap(({ edit, shown }) =>
      isTold(scene, edit) ? [] : [lineOf(scene, edit, shown)],
    ),
    ...caused.flatMap((event) => decisionLines(scene, event)),
  ];
  for (const [verb, part] of described) {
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
  return {
    lines: [...lines].map(([verb, parts]) => ({ verb, parts: abridged(parts) })),
    offer,
    isOwn: caused.some(({ actor }) => speaksForTraveler(actor)),
  };
}

const MOST_PARTS = 30;

/** One change can add or remove all of a long list. */
const abridged = (parts: string[]) =>
  parts.length > MOST_PARTS ? [...parts.slice(0, 10), `and ${parts.length - 10} more`] : parts;

/** A forgotten answer goes in one change and its fact in the next, and the first has told of it. */
function isTold({ workflow, state }: Scene, edit: Edit): boolean {
  if (edit.type !== 'fact-retracted' || !edit.source.rememberedFrom || edit.reversal) return false;
  return Object.hasOwn(state.answers, fieldOfFact(workflow, keyOfFactId(edit.factId))?.address ?? '');
}

/** What a change saved, and then replaced or took back, is not saved. */
function lastingEdits(edits: Edit[]): Edit[] {
  const keyOf = (edit: Edit) => `${edit.actor.kind} ${slotOf(edit)}`;
  const last = new Map(edits.map((edit) => [keyOf(edit), edit]));
  return edits.filter(
    (edit) =>
      !['answer-recorded', 'fact-recorded'].includes(edit.type) ||
      edit.reversal ||
      last.get(keyOf(edit)) === edit,
  );
}

/** Leaves out the bookkeeping beside an answer: its mirror among the facts, and a decision that it lifted. */
export function principalEdits({ workflow }: Scene, all: Edit[]): Edit[] {
  const edits = lastingEdits(all);
  const fieldOf = (edit: Edit) =>
    'factId' in edit
      ? fieldOfFact(workflow, keyOfFactId(edit.factId))?.address
      : 'field' in edit && edit.field;
  // Undoing a confirmation empties the field and brings back the hedge. The hedge is then the news.
  const rank = ({ type }: Edit) =>
    ['fact-retracted', 'answer-retracted', 'fact-recorded', 'answer-recorded'].indexOf(type);
  const isOutranked = (edit: Edit) =>
    edits.some(
      (other) =>
        other.actor.kind === edit.actor.kind && fieldOf(other) === fieldOf(edit) && rank(other) > rank(edit),
    );
  const lists = new Set(edits.flatMap((edit) => ('field' in edit && placeInList(edit.field)?.list) || []));
  return edits.filter((edit) => {
    if (edit.type === 'decision-lifted') return !edit.byAnswer;
    const address = fieldOf(edit) || '';
    // Beside its entries, what became of a list as a whole, or of "Add another?", is no news.
    if (lists.has(rootOf(address))) return placeInList(address) !== undefined;
    return !address || !isOutranked(edit);
  });
}

/** Decisions that undo never reverses. */
function decisionLines(scene: Scene, event: Event): [verb: string, part: string][] {
  if (event.type === 'approval-decided') {
    return [
      [
        event.granted ? 'Allowed' : 'Not allowed',
        event.title ?? actionAt(scene, event.action)?.title ?? 'A request',
      ],
    ];
  }
  if (event.type === 'inbox-posted')
    return event.approvalId ? [] : [['Passed on', `To ${recipientOf(scene, event)}`]];
  if (event.type === 'pinned') return [['Remembered', event.text]];
  if (event.type === 'unpinned') return [['Forgotten', event.label ?? 'One note']];
  const isKept =
    event.type === 'flag-resolved' && event.resolution === 'keep' && speaksForTraveler(event.actor);
  const flag = isKept && scene.state.flags.find(({ id }) => id === event.flagId);
  return flag && flag.cause !== 'unheard' ? [['Kept', subjectOf(scene, flag)]] : [];
}

function lineOf(scene: Scene, edit: Edit, entry?: string): [verb: string, part: string] {
  const [verb, described] = describeEdit(scene, edit);
  const part = entry ?? described;
  if (edit.source.inferred && verb === 'Saved' && !edit.reversal && edit.actor.kind === 'model')
    return ['Inferred', part];
  if (edit.actor.kind === 'preparer')
    return ['Filled in', ('field' in edit && fieldAt(scene, edit.field)?.label) || part];
  if (edit.source.rememberedFrom && !edit.reversal) {
    if (verb === 'Removed') return ['No longer remembered', part];
    // Only a copy that has lost a forgotten part is answered without preparation.
    const isFirst = !edit.source.isCorrection && edit.type !== 'answer-recorded';
    return [isFirst ? `From an earlier ${scene.workflow.noun}` : 'Now remembered', part];
  }
  if (edit.type === 'fact-recorded' && !speaksForTraveler(edit.actor)) {
    return [edit.status === 'verified' ? 'Verified' : 'Added by our team', edit.text];
  }
  if (!speaksForTraveler(edit.actor) && !edit.reversal) return [`${verb} by our team`, part];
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
    'field' in edit
      ? fieldAt({ workflow, state }, edit.field)
      : fieldOfFact(workflow, keyOfFactId(edit.factId));
  if (edit.type === 'answer-retracted') return ['Removed', field?.label ?? 'An answer'];
  if (edit.type === 'fact-retracted') {
    const key = keyOfFactId(edit.factId);
    const item = [...workflow.items.values()].find(({ verifiedBy }) => key && verifiedBy === key);
    return ['Removed', field?.label ?? item?.title ?? 'A note'];
  }
  const shown = field && edit.value !== undefined ? showAlone(field, edit.value, today) : undefined;
  if (edit.type === 'answer-recorded') return ['Saved', shown ?? 'An answer'];
  return [edit.status === 'tentative' ? 'Pencilled in' : 'Saved', shown ?? edit.text];
}
