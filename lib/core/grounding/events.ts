import type { Citation } from '@/lib/core/base/provenance';
import type { Excerpt } from '@/lib/core/files/events';
import type { OperationOf } from '@/lib/core/operations';

export const PROPOSABLE = ['answer', 'retract', 'decide', 'reopen', 'undo', 'redo'] as const;

/** What can be put to the traveler for a yes or no. */
export type Proposable = OperationOf<(typeof PROPOSABLE)[number]>;

/** Something that was not saved, and that one "yes" or one tap would save. */
export interface Proposal {
  operation: Proposable;
  /** The words that it was drawn from. */
  citation?: Citation;
  /** The place in a file that it was read from. */
  excerpt?: Excerpt;
  /** The action whose supplier already has what it would change. */
  affects?: string;
  /** The pin that suggests it. It waits for its field's turn. */
  wish?: { text: string };
}

export interface OpenProposal extends Proposal {
  sequence: number;
  /** The traveler wrote about something else. It comes back only if its field has to be asked for. */
  isIgnored?: true;
}

export type ProposalEvent =
  ({ type: 'change-proposed' } & Proposal) | { type: 'proposals-dismissed'; targets: string[] };
