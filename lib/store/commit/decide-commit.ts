import { ok, type Refusal, type Result } from '@/lib/core/base/refusal';
import type { Command } from '@/lib/core/commands';
import type { Context, Quotable } from '@/lib/core/draft';
import type { Event } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import type { Fault } from '@/lib/core/faults/events';
import type { ReadMention } from '@/lib/core/memory/redact';
import type { Committed, Conversation, Scope } from '@/lib/store/conversation';
import type { Commit, Store } from '@/lib/store/store';
import { readsFor } from './command-reads';
import { commitOf, decideAll, type ProcessContext } from './commits';
import { readRedacted } from './redacted-log';
import { withEarlierCopiesHidden } from './sealed-log';

export interface CommitOptions extends Pick<Context, 'judge' | 'isBuiltin'>, Pick<Commit, 'moreToErase'> {
  /** An idempotency key. A repeat changes nothing and returns the events of the first time. */
  id?: string;
  /** Joins several commits into one unit of undo. The id by default. */
  change?: string;
  /** The conversation as last seen. The first try is decided on it with no read, and the append finds out if it is stale. */
  from?: Conversation;
  /** The same, from a caller that has only just loaded it. Unlike `from`, it adopts a newer definition first. */
  loaded?: Conversation;
  /** The message that a model is answering. Where it holds every quote, no other is read. */
  answering?: Quotable;
  /** A second command for the same commit, chosen from what the first one did. */
  followUp?: (conversation: Conversation, events: readonly Event[]) => Command | undefined;
  /** Sees what the commit would do, and may stop it. */
  veto?: (committed: Committed) => Refusal | undefined;
}

export interface Asked {
  scope: Scope;
  command: Command;
  options: CommitOptions & { change: string };
}

interface Decision {
  decided: Result<Committed>;
  /** Absent where there is nothing to append. */
  commit?: Commit;
  /** What failed in the workflow's own code meanwhile. */
  faults: Fault[];
}

/** Reads what a command needs, and works out its commit. Nothing is written. */
export async function decideCommit(
  { store, readMention }: { store: Store; readMention?: ReadMention },
  stored: Conversation,
  { scope: { actor, channel }, command, options }: Asked,
  processContext: ProcessContext,
): Promise<Decision> {
  const { id: commandId, change, judge, isBuiltin, answering, followUp, veto, moreToErase } = options;
  const redacted =
    command.type === 'forget'
      ? await readRedacted(store.log, stored, command.wording, readMention)
      : undefined;
  const before = redacted?.log ? { ...stored, state: replay(redacted.log) } : stored;
  const { workflow } = before;
  const context: Context = {
    workflow,
    actor,
    channel,
    change,
    judge,
    isBuiltin,
    hasKey: commandId !== undefined,
    ...processContext,
    ...(await readsFor(store, before, actor, command, answering)),
  };
  const { value, faults } = workflow.guard.watch(() => {
    const decided = vetoed(decideWithFollowUp(before, command, context, followUp), veto);
    return decided.ok && decided.value.events.length > 0
      ? {
          decided,
          commit: { ...commitOf(before, decided.value, context.now, redacted), commandId, moreToErase },
        }
      : { decided };
  });
  const { decided, commit } = value;
  if (!decided.ok || !commit) return { decided, faults };
  const whole = await withEarlierCopiesHidden(store, commit, decided.value);
  const conversation = { ...decided.value.conversation, state: whole.snapshot.state };
  return { decided: ok({ ...decided.value, conversation }), commit: whole, faults };
}

function decideWithFollowUp(
  loaded: Conversation,
  command: Command,
  context: Context,
  followUp?: CommitOptions['followUp'],
): Result<Committed> {
  const first = decideAll(loaded, [[command, context]]);
  const next = first.ok && followUp?.(first.value.conversation, first.value.events);
  return next ? decideAll(first.value.conversation, [[next, context]], first.value.events) : first;
}

function vetoed(decided: Result<Committed>, veto: CommitOptions['veto']): Result<Committed> {
  const refusal = decided.ok && decided.value.events.length > 0 && veto?.(decided.value);
  return refusal ? { ok: false, refusal } : decided;
}
