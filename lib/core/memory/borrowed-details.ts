import type { Draft } from '@/lib/core/draft';
import { factByKey } from '@/lib/core/facts/facts';
import { isAboutMemory } from '@/lib/core/grounding/proposals';
import { speaksForTraveler } from '@/lib/core/undo/edit-history';
import { borrowedName } from './identity';

/**
 * Once a form is in someone else's name, the traveler's own details that were carried into it leave this
 * conversation. Memory keeps them, and one that an undo has put back stays.
 */
export function withdrawBorrowedDetails(draft: Draft): void {
  const { workflow, state, context } = draft;
  const { actor, channel, now: at } = context;
  if (!speaksForTraveler(actor) || actor.isGuest) return;
  const source = { actor, channel, at };
  for (const field of workflow.fields.values()) {
    const carried = factByKey(state, field.factKey);
    const name = carried?.source.rememberedFrom ? borrowedName(workflow, state, field) : undefined;
    const given = name && factByKey(state, name.factKey);
    if (!carried || !name || !given || carried.sequence > given.sequence) continue;
    const isTravelers = state.answers[name.address]?.source.rememberedFrom;
    const isUndecided =
      (given.source.inferred && !given.source.once) ||
      state.proposed.some(
        ({ operation, isIgnored }) =>
          isAboutMemory(operation) && operation.field === name.address && !isIgnored,
      );
    if (isTravelers || isUndecided) continue;
    draft.emit({ type: 'answer-retracted', field: field.address, source });
    draft.emit({ type: 'fact-retracted', factId: carried.id, scope: 'conversation', source });
  }
}
