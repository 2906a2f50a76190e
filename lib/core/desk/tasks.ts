import { addDays, startOf } from '@/lib/core/base/calendar';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { OpenFault } from '@/lib/core/faults/events';
import { faultKey } from '@/lib/core/faults/faults';
import { openFlags } from '@/lib/core/flags/flags';
import { followUps } from '@/lib/core/goals/progress';
import { actionsOf } from '@/lib/core/requests/actions';
import { agreedInputs, isUndelivered } from '@/lib/core/requests/requests';
import type { State } from '@/lib/core/state';
import { TAKEOVER } from './desk';
import type { Handling } from './events';
import { raisedTasks } from './raised-tasks';

export const TASK_KINDS = [
  'trouble',
  'person',
  'flag',
  'supplier',
  'question',
  'effect',
  'fault',
  'follow-up',
  'ready',
  'quiet',
] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

/** In the order of the queue. `waiting` is for someone else's move, which staff may have to chase. */
export const URGENCIES = ['urgent', 'normal', 'waiting'] as const;
export type Urgency = (typeof URGENCIES)[number];

/** Something that needs a person. It is derived from the state, so it leaves the queue when its cause does. */
export interface Task extends Handling {
  key: string;
  kind: TaskKind;
  urgency: Urgency;
  /** For a quiet conversation it may be still to come, and the task joins the queue only then. */
  since: string;
  /** For a follow-up. */
  dueOn?: string;
}

export const followUpKey = (item: string) => `follow-up:${item}`;

/** A follow-up joins the queue, and any task moves up a level, this many days before its date. */
const DAYS_AHEAD = 2;

export const aheadOf = ({ timeZone }: Workflow, date?: string) =>
  date && startOf(addDays(date, -DAYS_AHEAD), timeZone);

/** When a task joins the queue, if that is not at once. */
export const opensAt = (workflow: Workflow, { kind, since, dueOn }: Task) =>
  kind === 'quiet' ? since : aheadOf(workflow, dueOn);

export function tasksOf(workflow: Workflow, state: State): Task[] {
  const flags = [...flagTasks(workflow, state)];
  // A supplier does not know of a cancellation until someone tells them, so that task outlives the conversation.
  const toCallOff = flags.filter(({ key }) => state.flags.find(({ id }) => id === key)?.cause === 'unwanted');
  const tasks = state.ended
    ? state.ended.as === 'cancelled'
      ? toCallOff
      : []
    : [...flags, ...otherTasks(workflow, state)];
  // Until it is mended, a fault may be hiding such a task.
  const faults = state.faults.filter(({ isBlocking }) => isBlocking || !state.ended).map(faultTask);
  // The traveler has been told that someone will look into it, even if the conversation had ended.
  const tools = state.effects.flatMap(({ id: key, isDead, work, queuedAt: since }): Task[] =>
    isDead && work.kind === 'tool' ? [{ key, kind: 'effect', urgency: 'urgent', since }] : [],
  );
  return [...tasks, ...tools, ...faults].map((task) => ({ ...task, ...state.handling[task.key] }));
}

/** Without a conversation that has yet to go quiet. */
export const tasksAt = (workflow: Workflow, state: State, now = ''): Task[] =>
  tasksOf(workflow, state).filter(({ kind, since }) => kind !== 'quiet' || since <= now);

const faultTask = (fault: OpenFault): Task => ({
  key: faultKey(fault),
  kind: 'fault',
  urgency: fault.isBlocking ? 'urgent' : 'normal',
  since: fault.since,
});

function* flagTasks(workflow: Workflow, state: State): Generator<Task> {
  const sent = actionsOf({ workflow, state }).flatMap(({ key }) =>
    Object.keys(agreedInputs(state, key) ?? {}),
  );
  for (const { id, settledBy, target, openedAt } of openFlags(state)) {
    // A question to the traveler can wait, unless a supplier is acting on the value in doubt.
    const urgency = settledBy === 'operator' || sent.includes(target) ? 'normal' : 'waiting';
    yield { key: id, kind: 'flag', urgency, since: openedAt };
  }
}

function* otherTasks(workflow: Workflow, state: State): Generator<Task> {
  if (state.takeover) {
    const { since, waitingSince } = state.takeover;
    yield {
      key: TAKEOVER,
      kind: 'person',
      urgency: waitingSince ? 'urgent' : 'waiting',
      since: waitingSince ?? since,
    };
  }
  for (const request of state.inbox) {
    const { id: key, status, tag, approvalId, postedAt: since } = request;
    const isWithSupplier = request.viaWebhook && !isUndelivered(state, request);
    // What another agent is working on needs a person only once that agent has failed.
    const isDelegated = state.effects.some(
      ({ work, isDead }) => work.kind === 'agent' && work.inboxId === key && !isDead,
    );
    if (status !== 'pending' || isDelegated) continue;
    if (approvalId) yield { key, kind: 'supplier', urgency: isWithSupplier ? 'waiting' : 'normal', since };
    else if (tag === 'person')
      yield { key, kind: request.isTrouble ? 'trouble' : 'person', urgency: 'urgent', since };
    else yield { key, kind: 'question', urgency: 'normal', since };
  }
  for (const { id, isDead, work, queuedAt } of state.effects) {
    if (isDead && work.kind !== 'tool')
      yield {
        key: id,
        kind: 'effect',
        urgency: ['webhook', 'event', 'checkpoint', 'look-up', 'hook'].includes(work.kind)
          ? 'urgent'
          : 'normal',
        since: queuedAt,
      };
  }
  for (const { item, due } of followUps(workflow, state)) {
    const since = state.items[item]?.decision?.source.at;
    if (due && since)
      yield { key: followUpKey(item), kind: 'follow-up', urgency: 'normal', since, dueOn: due };
  }
  for (const { key, since } of raisedTasks(workflow, state))
    yield { key, kind: key, urgency: 'normal', since };
}
