import type { Command } from '@/lib/core/commands';
import { decide } from '@/lib/core/decide/decide';
import type { Context } from '@/lib/core/decide/draft';
import { dueAtOf } from '@/lib/core/effects';
import type { Event } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { openFields } from '@/lib/core/progress';
import { ok, type Result } from '@/lib/core/refusal';
import { SNAPSHOT_FORMAT } from '@/lib/core/state';
import type { Blotted } from './blotted-log';
import type { CommitOptions, Committed, Conversation } from './conversations';
import { indexChanges, wordsAfresh } from './desk-index';
import { memoryChanges } from './memory-changes';
import type { Commit } from './store';

export function commitOf(
  before: Conversation,
  { conversation, events }: Committed,
  now: string,
  blotted?: Blotted,
): Commit {
  const { id, workflow, state } = conversation;
  return {
    conversationId: id,
    events,
    snapshot: { format: SNAPSHOT_FORMAT, state, open: openFields(workflow, state) },
    dueAt: dueAtOf(state, now),
    index: {
      ...indexChanges(id, workflow, before.state, state, events),
      ...(blotted && wordsAfresh(id, workflow, state, blotted.log)),
    },
    memory: memoryChanges(before, events),
    rewrites: blotted?.rewrites,
  };
}

/** The part of a context that comes from the process, whatever the command. */
export type Surroundings = Pick<Context, 'now' | 'outlets'>;

export type Step = [Command, Context];

/** Decides each command on the state that the one before it leaves. One refusal refuses them all. */
export function decideAll(
  conversation: Conversation,
  steps: Step[],
  events: readonly Event[] = [],
): Result<Committed> {
  const [step, ...rest] = steps;
  if (!step) return ok({ conversation, events });
  const decided = decide(conversation.state, ...step);
  if (!decided.ok) return decided;
  return decideAll({ ...conversation, state: replay(decided.value, conversation.state) }, rest, [
    ...events,
    ...decided.value,
  ]);
}

export function decideWithFollowUp(
  loaded: Conversation,
  command: Command,
  context: Context,
  followUp?: CommitOptions['followUp'],
): Result<Committed> {
  const first = decideAll(loaded, [[command, context]]);
  const next = first.ok && followUp?.(first.value.conversation, first.value.events);
  return next ? decideAll(first.value.conversation, [[next, context]], first.value.events) : first;
}

export function vetoed(decided: Result<Committed>, veto: CommitOptions['veto']): Result<Committed> {
  const refusal = decided.ok && decided.value.events.length > 0 && veto?.(decided.value);
  return refusal ? { ok: false, refusal } : decided;
}
