import { goalKeyOf } from './address';
import type { Asking } from './asking';
import { nothingAsked } from './asking';
import type { Setup } from './definition/definition';
import type { Ended, Handling, Takeover } from './desk';
import type { Checkpoint, Effect } from './effects';
import type { Decision, FactContent, ItemStatus, Link, ProgramGoal, Question, Source } from './events';
import type { OpenFault } from './faults';
import type { Flag } from './flags';
import type { History } from './history';
import type { Json } from './json';
import type { OpenProposal } from './proposals';
import type { Rename } from './renames';
import type { Approval, InboxItem, News } from './requests';
import type { Unmatched } from './speech';

/** Raise it when `State` changes shape: older snapshots are then dropped and folded again from the log. */
export const SNAPSHOT_FORMAT = 5;

export type FieldStatus = 'empty' | 'filled' | 'held' | 'invalid';
export type GoalStatus = 'active' | 'pending' | 'complete' | 'retired';

/** Points back to the event that last wrote something. */
export interface Written {
  sequence: number;
  change: string;
}

/** A retracted answer stays as `empty`, which tells it from one that was never given. */
export type Answer = Written & { source: Source } & (
    | { status: 'empty'; value?: undefined }
    | { status: 'filled' | 'held'; value: Json }
    | { status: 'invalid'; value: Json; problem: string }
  );

export interface ItemState {
  title: string;
  status: ItemStatus;
  links: Link[];
  /** What a person decided. It outlasts retirement, so a restored item gets its progress back. */
  decision?: { kind: Decision; due?: string; source: Source };
  written?: Written;
}

export interface Fact extends FactContent, Written {
  id: string;
  source: Source;
  /** Counts from 1. */
  revision: number;
}

/** One part of a request that has several, on the agent's own list. */
export interface Todo {
  text: string;
  done?: boolean;
  /** The item, goal or agent whose result ticks it off. */
  waitsFor?: string;
}

type AskedQuestion = Question & { replyId: string };

/** By field, what has been put forward and not yet taken up, with the reply that did so. */
type Proposals = Record<string, { value: Json; replyId: string } | undefined>;

/** What a message can refer to. */
export type Answering = Partial<AskedQuestion> & { standing?: Proposals };

interface OpenTurn {
  messageId: string;
  /** The question on screen when the message was sent, which is the one that "yes" answers. */
  answering?: Answering;
  /** The offer of a person that was on screen then. */
  offer?: string;
  /** The message before this one got no further with the open question. */
  wasLost?: boolean;
  /** What this turn has to tell. */
  news?: News[];
  claim?: { id: string; expiresAt: string; attempt: number };
}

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
  answers: Record<string, Answer>;
  program: { version: number; reason: string; goals: ProgramGoal[]; conditionsMet: string[] };
  items: Record<string, ItemState>;
  facts: Fact[];
  /** Messages that have no reply yet, oldest first. */
  turns: OpenTurn[];
  question?: AskedQuestion;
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
}

export const emptyState: State = {
  workflow: '',
  definitionVersion: 0,
  version: 0,
  forms: {},
  answers: {},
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

export function factByKey(state: State, key: string | undefined): Fact | undefined {
  return key === undefined ? undefined : state.facts.find((fact) => fact.key === key);
}

export function addressesOf(goal: ProgramGoal): string[] {
  return goal.items.map((item) => `${goal.key}.${item.key}`);
}

export function goalStatuses(state: State): Record<string, GoalStatus> {
  const statuses: Record<string, GoalStatus> = {};
  let isFirstOpen = true;
  for (const goal of state.program.goals) {
    const isOpen = addressesOf(goal).some((address) => state.items[address]?.status === 'pending');
    statuses[goal.key] = !isOpen ? 'complete' : isFirstOpen ? 'active' : 'pending';
    if (isOpen) isFirstOpen = false;
  }
  for (const address of Object.keys(state.items)) statuses[goalKeyOf(address)] ??= 'retired';
  return statuses;
}

export const answeringOf = ({ question, proposals }: State): Answering | undefined =>
  proposals ? { ...question, standing: proposals } : question;

/** The value that a "yes" would give a field. */
export function proposalFor(
  answering: Answering | undefined,
  field: string,
): { value: Json; replyId?: string } | undefined {
  return answering?.field === field && answering.proposal !== undefined
    ? { value: answering.proposal, replyId: answering.replyId }
    : answering?.standing?.[field];
}
