import type { Draft } from '@/lib/core/draft';
import { isSameProposal, subjectOfProposal } from '@/lib/core/grounding/proposals';
import { withdrawProposals } from '@/lib/core/grounding/propose';
import type { Wish } from './wishes';

/** Keeps the waiting wishes in step with the traveler's pins. A field that has been answered, or whose wish has been put, gets no other. */
export function carryWishes(draft: Draft, wishes: readonly Wish[]): void {
  const outdated = draft.state.proposed.flatMap(({ wish, operation }) =>
    wish && !wishes.some((each) => each.text === wish.text && isSameProposal(each.operation, operation))
      ? subjectOfProposal(operation)
      : [],
  );
  withdrawProposals(draft, outdated);
  const { ended, hasGuest, answers, proposed, wished = [] } = draft.state;
  if (ended || hasGuest) return;
  for (const { operation, text } of wishes) {
    const { field } = operation;
    const isTouched =
      answers[field] ??
      (proposed.some((each) => subjectOfProposal(each.operation) === field) ||
        (wished.includes(field) && !outdated.includes(field)));
    if (!isTouched) draft.emit({ type: 'change-proposed', operation, wish: { text } });
  }
}
