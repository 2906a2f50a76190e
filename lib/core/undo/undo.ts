import { underCurrentNames } from '@/lib/core/adoption/renames';
import type { Source } from '@/lib/core/base/provenance';
import { type Refusal, refuse } from '@/lib/core/base/refusal';
import { itemsUsing } from '@/lib/core/definition/workflow';
import type { Draft } from '@/lib/core/draft';
import type { Edit, EditBody } from '@/lib/core/events';
import type { Grounds } from '@/lib/core/grounding/grounding';
import { checkRoom } from '@/lib/core/lists/entry-operations';
import { restoredIdentity } from '@/lib/core/memory/identity-changes';
import type { OperationOf } from '@/lib/core/operations';
import { factIdOfKey, foldStacks, mayReverse, type Stack, slotOf } from './edit-history';

type Reversal = OperationOf<'undo' | 'redo'>;

/**
 * Undoes or redoes one change: the named one, else the latest. With a field, item or fact
 * named, only that part of it. The reverse is appended; nothing leaves the log.
 */
export function reverse(draft: Draft, operation: Reversal, { source, knew }: Grounds): Refusal | undefined {
  const all = foldStacks([...underCurrentNames(draft.state, draft.context.edits ?? []), ...draft.events]);
  const slots = slotsInScope(draft, operation);
  // A list's own address, or an entry's, takes in every value under it.
  const isInScope = (slot: string) =>
    !slots ||
    slots.main.includes(slot) ||
    (operation.field !== undefined && slot.startsWith(`field:${operation.field}.`));
  const stacks = [...all].flatMap(([slot, stack]) => (isInScope(slot) ? stack : []));
  const companions = slots?.companions.flatMap((slot) => all.get(slot) ?? []) ?? [];
  const refusal = (operation.type === 'undo' ? undo : redo)(draft, {
    stacks,
    companions,
    change: operation.change,
    source,
    knew,
  });
  return refusal ?? checkRoom(draft);
}

interface Scope extends Pick<Grounds, 'source' | 'knew'> {
  stacks: Stack[];
  /** Decisions that a field's answer may have lifted, and that return with its undo. */
  companions: Stack[];
  change?: string;
}

function undo(draft: Draft, { stacks, companions, change, source, knew }: Scope): Refusal | undefined {
  const { actor } = draft.context;
  const own = stacks.flatMap(({ past }) => past).filter((edit) => mayReverse(actor, edit) && knew(edit));
  const target = latest(own.filter((edit) => !change || edit.change === change))?.change;
  if (!target) return refuse('not-possible', 'There is nothing to undo.');

  const onTop = [...stacks, ...companions.filter(({ past }) => isLiftedByAnswer(past.at(-1)))].flatMap(
    ({ past }) => {
      const [edit, previous] = [past.at(-1), past.at(-2)];
      return mayReverse(actor, edit) && edit.change === target ? [{ edit, previous, past }] : [];
    },
  );
  if (onTop.length === 0) return refuse('stale', "That has been changed since, so it can't be undone.");
  for (const { edit, previous, past } of onTop) {
    draft.emit({ ...(previous ?? erasureOf(edit, source)), ...restoredIdentity(past), reversal: 'undo' });
  }
}

function redo(draft: Draft, { stacks, companions, change }: Scope): Refusal | undefined {
  const topsOf = (from: Stack[]) =>
    from
      .flatMap(({ future }) => future.at(-1) ?? [])
      .filter(({ edit }) => mayReverse(draft.context.actor, edit));
  const tops = topsOf(stacks).filter(({ edit }) => !change || edit.change === change);
  const lastUndo = latest(tops.map(({ undo }) => undo));
  if (!lastUndo) return refuse('not-possible', 'There is nothing to redo.');

  const lifted = topsOf(companions).filter(({ edit }) => isLiftedByAnswer(edit));
  for (const { edit, undo } of [...tops, ...lifted]) {
    if (change || undo.change === lastUndo.change) draft.emit({ ...edit, reversal: 'redo' });
  }
}

function slotsInScope({ workflow }: Draft, { field, item, factId }: Reversal) {
  if (factId) return { main: [slotOf({ factId })], companions: [] };
  if (item) return { main: [slotOf({ item })], companions: [] };
  if (!field) return undefined;
  const factKey = workflow.fields.get(field)?.factKey ?? field;
  return {
    main: [slotOf({ field }), slotOf({ factId: factIdOfKey(factKey) })],
    companions: itemsUsing(workflow, field).map(({ address }) => slotOf({ item: address })),
  };
}

/** What undoes the first edit that a slot ever had. */
function erasureOf(edit: Edit, source: Source): EditBody {
  if ('field' in edit) return { type: 'answer-retracted', field: edit.field, source };
  if ('item' in edit) return { type: 'decision-lifted', item: edit.item, source };
  return { type: 'fact-retracted', factId: edit.factId, source };
}

function isLiftedByAnswer(edit: Edit | undefined): boolean {
  return edit?.type === 'decision-lifted' && edit.byAnswer === true;
}

function latest(edits: Edit[]): Edit | undefined {
  return edits.toSorted((a, b) => a.sequence - b.sequence).at(-1);
}
