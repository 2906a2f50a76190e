import type { Event, EventOf } from '@/lib/core/events';
import { NEWS_PREFIX } from '@/lib/core/events';
import { type Folds, noChange } from '@/lib/core/folds';
import type { State } from '@/lib/core/state';
import { TAKEOVER } from './desk';
import type { DeskEvent, Handling } from './events';

/** As many as a model may quote. */
const MOST_UNANSWERED = 20;

export const deskFolds: Folds<DeskEvent> = {
  'taken-over': (state, { actor, at, flagId }) => ({
    takeover: { by: actor, since: at, waitingSince: at, flagId },
    ...withHandling(state, TAKEOVER, { claimedBy: actor, snoozedUntil: undefined }),
  }),
  'handed-back': () => ({ takeover: undefined }),
  'conversation-ended': (_, { as, actor }) => ({ ended: { as, by: actor }, takeover: undefined }),
  'conversation-reopened': () => ({ ended: undefined }),
  'task-claimed': (state, { task, actor }) => ({
    ...withHandling(state, task, { claimedBy: actor }),
    ...(task === TAKEOVER && state.takeover && { takeover: { ...state.takeover, by: actor } }),
  }),
  'task-released': (state, { task }) => withHandling(state, task, { claimedBy: undefined }),
  'task-snoozed': (state, { task, until }) => withHandling(state, task, { snoozedUntil: until }),
  'task-done': (state, { task, actor }) => withHandling(state, task, { doneBy: actor }),
  'pause-ended': () => ({ pause: undefined }),
  'became-ready': (_, { at }) => ({ readyAt: at }),
  'became-reachable': (_, { at }) => ({ activeAt: at }),
  'note-added': noChange,
};

/** Going quiet is counted from the last thing that either side said, or that the traveler did. */
export const activityAfter = ({ activeAt }: State, { type, actor, at }: Event): Partial<State> | undefined =>
  activeAt && (type === 'reply-sent' || actor.kind === 'traveler') ? { activeAt: at } : undefined;

/** A reply that puts one of the form's questions has gone on with it. To check a doubtful value is not to. */
export const pauseAfter = ({ pause }: State, { question }: EventOf<'reply-sent'>): State['pause'] =>
  question && (question.isReadBack || question.isWish || !(question.confirm || question.either))
    ? undefined
    : pause;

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
  { takeover, turns }: State,
  { messageId, outcome }: EventOf<'turn-ended'>,
): Partial<State> {
  if (!takeover || outcome !== 'handed-over' || messageId.startsWith(NEWS_PREFIX)) return {};
  const joined =
    turns.find((turn) => turn.messageId === messageId)?.joined?.map((each) => each.messageId) ?? [];
  return {
    takeover: {
      ...takeover,
      unanswered: [...(takeover.unanswered ?? []), ...joined, messageId].slice(-MOST_UNANSWERED),
    },
  };
}

function withHandling({ handling }: State, task: string, changes: Handling): Partial<State> {
  return { handling: { ...handling, [task]: { ...handling[task], ...changes } } };
}
