import type { Folds } from '@/lib/core/folds';
import { listsAfter } from '@/lib/core/lists/fold';
import type { ProposalEvent } from './events';
import { isSameProposal, subjectOfProposal, withoutProposals } from './proposals';

export const proposalFolds: Folds<ProposalEvent> = {
  'proposals-dismissed': (state, { targets }) => ({ proposed: withoutProposals(state, targets) }),
  'change-proposed': (state, { operation, citation, excerpt, affects, wish, sequence }) => {
    if (wish)
      return {
        proposed: [...state.proposed, { operation, wish, sequence, isIgnored: true }],
        wished: [...new Set([...(state.wished ?? []), subjectOfProposal(operation)])],
      };
    const kept = state.proposed.filter(
      (other) =>
        subjectOfProposal(other.operation) !== subjectOfProposal(operation) ||
        !(other.isIgnored || isSameProposal(other.operation, operation)),
    );
    // An entry that is proposed has its id already, which no other may take.
    const lists = listsAfter(state, operation.type === 'answer' ? operation.field : '', state.answers);
    return { proposed: [...kept, { operation, citation, excerpt, affects, sequence }], lists };
  },
};
