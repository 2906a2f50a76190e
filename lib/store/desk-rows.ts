import type { ConversationStatus } from '@/lib/core/desk/status';
import type { Task } from '@/lib/core/desk/tasks';

/** What the desk filters and sorts by. What it shows comes from the snapshot. */
export interface Listing {
  status: ConversationStatus;
  /** The sheet's date. */
  date?: string;
  /** The field or item that is to be asked next. */
  asking?: string;
  completeGoals: string[];
}

export interface QueuedTask extends Task {
  date?: string;
  showFrom?: string;
  soonFrom?: string;
}

/** Something that the overview counts. */
export interface Tally {
  /** `replies` are keyed by the whole seconds that they took, and `waited` adds up their milliseconds. */
  kind: 'refused' | 'corrected' | 'tokens' | 'calls' | 'replies' | 'waited';
  key: string;
  day: string;
  amount: number;
}

/** What a reply means for the list of questions that the guide didn't answer. Their words stay in its event. */
export interface GapChange {
  /** The reply's. */
  sequence: number;
  /** How many questions it left unanswered. */
  count: number;
  /** It gave a section that the reply before had suggested, which answers that one's questions. */
  isTakenUp: boolean;
}

/** The rows that land with a commit. A part that has not changed is absent. */
export interface IndexChanges {
  listing?: Listing;
  tasks?: QueuedTask[];
  /** The words that find the conversation as it stands: its reference, its answers, and the facts of its fields. */
  profile?: string;
  /** Its other facts, given with the profile. They are apart, as they may be many and seldom change with an answer. */
  looseFacts?: string;
  /** Words that were said, to be found from now on. */
  texts: string[];
  /** These words take the place of all that were indexed before. */
  isAfresh?: boolean;
  tallies: Tally[];
  gaps?: GapChange[];
}
