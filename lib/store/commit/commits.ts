import { ok, type Result } from '@/lib/core/base/refusal';
import type { Command } from '@/lib/core/commands';
import { decide } from '@/lib/core/decide';
import type { Context } from '@/lib/core/draft';
import { dueAtOf } from '@/lib/core/effects/effects';
import type { Event } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { openFields } from '@/lib/core/goals/progress';
import { SNAPSHOT_FORMAT } from '@/lib/core/state';
import type { Committed, Conversation } from '@/lib/store/conversation';
import type { Commit } from '@/lib/store/store';
import { indexChanges, wordsAfresh } from './desk-index';
import { memoryChanges } from './memory-changes';
import type { Redacted } from './redacted-log';

export function commitOf(
  before: Conversation,
  { conversation, events }: Committed,
  now: string,
  redacted?: Redacted,
): Commit {
  const { id, workflow, state } = conversation;
  return {
    conversationId: id,
    events,
    snapshot: { format: SNAPSHOT_FORMAT, state, open: openFields(workflow, state) },
    dueAt: dueAtOf(state, now),
    index: {
      ...indexChanges(id, workflow, before.state, state, events),
      ...(redacted?.log && wordsAfresh(id, workflow, state, redacted.log)),
    },
    memory: memoryChanges(before, events),
    rewrites: redacted?.rewrites,
  };
}

/** The part of a context that comes from the process, whatever the command. */
export type ProcessContext = Pick<Context, 'now' | 'outlets' | 'skim'>;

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
