import type { Rename } from '@/lib/core/adoption/events';
import type { LookUp } from '@/lib/core/derived/events';
import type { Ended, Handling, Takeover } from '@/lib/core/desk/events';
import type { Checkpoint, Effect } from '@/lib/core/effects/events';
import type { Fact } from '@/lib/core/facts/events';
import type { OpenFault } from '@/lib/core/faults/events';
import type { FileOnRecord } from '@/lib/core/files/events';
import type { Flag } from '@/lib/core/flags/events';
import type { Answer, ListState } from '@/lib/core/forms/events';
import type { ItemState, ProgramGoal } from '@/lib/core/goals/events';
import type { OpenProposal } from '@/lib/core/grounding/events';
import type { Approval, InboxItem, News } from '@/lib/core/requests/events';
import type { Vault } from '@/lib/core/sensitive/events';
import type { Unmatched } from '@/lib/core/speech/events';
import type { Asking } from '@/lib/core/turns/asking';
import { nothingAsked } from '@/lib/core/turns/asking';
import type { AskedQuestion, Exhibit, OpenTurn, Proposals } from '@/lib/core/turns/events';
import type { History } from '@/lib/core/turns/history';
import type { Todo } from '@/lib/core/turns/todo';
import type { Setup } from './definition/definition';

/** Raise it when `State` changes shape: older snapshots are then dropped and folded again from the log. */
export const SNAPSHOT_FORMAT = 9;

/** Current values only, so its size does not grow with the length of the conversation. */
export interface State {
  workflow: string;
  definitionVersion: number;
  /** The digest of the definition's outline, and the sequence number of the event that holds it whole. */
  outline?: string;
  adoptedAt?: number;
  renames?: (Rename & { sequence: number })[];
  /** What the definition is resolved with. */
  setup?: Setup;
  /** The log's last sequence number. */
  version: number;
  forms: Record<string, 'open' | 'complete' | 'abandoned'>;
  /** By address. Each value of a list's entries has one of its own. */
  answers: Record<string, Answer>;
  lists: Record<string, ListState | undefined>;
  lookUps: Record<string, LookUp | undefined>;
  program: { version: number; reason: string; goals: ProgramGoal[]; conditionsMet: string[] };
  items: Record<string, ItemState>;
  facts: Fact[];
  /** What has been attached, oldest first. */
  files?: FileOnRecord[];
  /** Messages that have no reply yet, oldest first. */
  turns: OpenTurn[];
  question?: AskedQuestion;
  /** The cards that the latest reply shows. */
  exhibits?: Exhibit[];
  /** The quotes that any reply has shown. */
  quoted?: string[];
  /** What application code has put forward. */
  proposals?: Proposals;
  /** What the concierge was not sure enough to save. */
  proposed: OpenProposal[];
  /** The fields that a pin has suggested an answer for. */
  wished?: string[];
  asking: Asking;
  /** The traveler's latest message came through the API, so they see no controls, cards or panels. */
  isRelayed?: true;
  offer?: string;
  guide?: OpenTurn['guide'];
  wasLost?: boolean;
  /** By field, the version up to which preparation has seen the facts. `outage` is about its latest run. */
  preparation: { seenUpTo: Record<string, number>; outage?: true };
  flags: Flag[];
  approvals: Approval[];
  /** By action, its inputs as they stood when evidence completed it with no request of ours. */
  attested: Record<string, Approval['inputs'] | undefined>;
  inbox: InboxItem[];
  /** What no turn has been given yet. */
  news: News[];
  effects: Effect[];
  checkpoints: Record<string, Checkpoint>;
  faults: OpenFault[];
  takeover?: Takeover;
  /** The latest request for which the form stopped asking, and the change that posted it. */
  pause?: { inboxId: string; change: string };
  /** When it first became ready. Only a workflow that raises a task for that keeps it. */
  readyAt?: string;
  /** Its latest message, reply or tap since the traveler could be reached. Likewise. */
  activeAt?: string;
  ended?: Ended;
  /** By task key. */
  handling: Record<string, Handling>;
  todos: Todo[];
  /** The concierge's own. Other agents count in their child stores. */
  counts: { turns: number; tokens: number };
  history: History;
  /** The pin that an "undo" would mean, as nothing has been edited since. */
  lastPin?: string;
  /** The ids of memories that are not to be filed again from this conversation. */
  forgotten: string[];
  /** Someone has acted through the private link. */
  hasGuest?: true;
  /** By field. */
  unmatched?: Record<string, Unmatched>;
  /** The sensitive values. All the rest of the state has their seals, so this alone must not leave the server. */
  vault?: Vault;
}

export const emptyState: State = {
  workflow: '',
  definitionVersion: 0,
  version: 0,
  forms: {},
  answers: {},
  lists: {},
  lookUps: {},
  program: { version: 0, reason: '', goals: [], conditionsMet: [] },
  items: {},
  facts: [],
  turns: [],
  proposed: [],
  asking: nothingAsked,
  preparation: { seenUpTo: {} },
  flags: [],
  approvals: [],
  attested: {},
  inbox: [],
  news: [],
  effects: [],
  checkpoints: {},
  faults: [],
  handling: {},
  todos: [],
  counts: { turns: 0, tokens: 0 },
  history: { after: 0, tokens: 0 },
  forgotten: [],
};
