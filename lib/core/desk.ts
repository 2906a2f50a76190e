import { USUAL_PEOPLE } from '@/lib/core/definition/wording';
import { type Actor, type Envelope, type EventOf, NEWS_PREFIX } from './events';
import type { State } from './state';

/** A person is answering, and the agent is silent. */
export interface Takeover {
  by: Actor;
  since: string;
  /** Since when the traveler has been waiting for that person's next message. */
  waitingSince?: string;
  /** It began with a question about this flag, and ends when the flag is resolved. */
  flagId?: string;
  /** The traveler has asked something, or written more than once, since that person last did. */
  isOwedAnswer?: boolean;
  /** The ids of the latest messages that neither the agent nor that person has replied to. */
  unanswered?: string[];
}

export interface Ended {
  as: 'closed' | 'cancelled';
  by: Actor;
}

/** What staff have done about a task, short of settling it. */
export interface Handling {
  claimedBy?: Actor;
  snoozedUntil?: string;
}

export type DeskEvent =
  | { type: 'taken-over'; flagId?: string }
  | { type: 'handed-back' }
  | { type: 'conversation-ended'; as: Ended['as']; reason?: string }
  | { type: 'conversation-reopened' }
  /** For staff only. */
  | { type: 'note-added'; text: string }
  | { type: 'task-claimed' | 'task-released'; task: string }
  /** Without `until`, the task wakes. */
  | { type: 'task-snoozed'; task: string; until?: string };

/** The key of the task that a takeover is. Flags, inbox items and effects go by their ids. */
export const TAKEOVER = 'takeover';
/** As many as a model may quote. */
const MOST_UNANSWERED = 20;

/** The part of `evolve` for what staff do. */
export function deskChangesOf(state: State, event: Envelope & DeskEvent): Partial<State> {
  const { actor, at } = event;
  switch (event.type) {
    case 'taken-over':
      return {
        takeover: { by: actor, since: at, waitingSince: at, flagId: event.flagId },
        ...withHandling(state, TAKEOVER, { claimedBy: actor, snoozedUntil: undefined }),
      };
    case 'handed-back':
      return { takeover: undefined };
    case 'conversation-ended':
      return { ended: { as: event.as, by: actor }, takeover: undefined };
    case 'conversation-reopened':
      return { ended: undefined };
    case 'task-claimed':
      return {
        ...withHandling(state, event.task, { claimedBy: actor }),
        ...(event.task === TAKEOVER && state.takeover && { takeover: { ...state.takeover, by: actor } }),
      };
    case 'task-released':
      return withHandling(state, event.task, { claimedBy: undefined });
    case 'task-snoozed':
      return withHandling(state, event.task, { snoozedUntil: event.until });
    case 'note-added':
      return {};
  }
}

/** A traveler who writes during a takeover is waiting again, whatever was snoozed. */
export function awaitingPerson(
  state: State,
  { at, text = '' }: { at: string; text?: string },
): Partial<State> {
  if (!state.takeover) return {};
  const { waitingSince } = state.takeover;
  return {
    takeover: {
      ...state.takeover,
      waitingSince: waitingSince ?? at,
      isOwedAnswer: waitingSince !== undefined || text.includes('?'),
    },
    ...withHandling(state, TAKEOVER, { snoozedUntil: undefined }),
  };
}

/** A turn that a takeover has cut off. One that the server opened has no message, and its news is told afresh. */
export function withUnanswered(
  { takeover }: State,
  { messageId, outcome }: EventOf<'turn-ended'>,
): Partial<State> {
  if (!takeover || outcome !== 'handed-over' || messageId.startsWith(NEWS_PREFIX)) return {};
  return {
    takeover: {
      ...takeover,
      unanswered: [...(takeover.unanswered ?? []), messageId].slice(-MOST_UNANSWERED),
    },
  };
}

function withHandling({ handling }: State, task: string, changes: Handling): Partial<State> {
  return { handling: { ...handling, [task]: { ...handling[task], ...changes } } };
}

export const isAgentSilent = ({ takeover, ended }: State) => takeover !== undefined || ended !== undefined;

/** The team's decision to end a conversation is the team's to reverse. */
export const mayTravelerReopen = ({ ended }: State) => ended?.by.kind === 'traveler';

const NAMES: Record<Exclude<Actor['kind'], 'traveler' | 'supplier'>, string> = {
  model: 'The concierge',
  preparer: 'Preparation',
  agent: 'An agent',
  operator: 'An operator',
  host: 'The host application',
  system: 'The system',
};

/** As staff read it, at the start of a sentence. */
export const nameOf = ({ kind, name }: Actor = { kind: 'system' }, people = USUAL_PEOPLE) =>
  name ?? (kind === 'traveler' || kind === 'supplier' ? `The ${people[kind]}` : NAMES[kind]);
