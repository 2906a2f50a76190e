import { unwrap } from '@/lib/core/base/refusal';
import type { Command, CommandOf } from '@/lib/core/commands';
import { outlineOf } from '@/lib/core/definition/outline';
import type { Context } from '@/lib/core/draft';
import { replay } from '@/lib/core/evolve';
import { sealLog } from '@/lib/core/sensitive/seal-log';
import { emptyState } from '@/lib/core/state';
import type { Committed, Conversation } from '@/lib/store/conversation';
import type { Commit, EventLog } from '@/lib/store/store';
import { commitOf, decideAll, type ProcessContext } from './commits';
import { indexChanges } from './desk-index';
import type { Resealed } from './sealed-log';

/** What a person or a model says is judged only once the conversation is under the present definition. */
const ADOPTING: Command['type'][] = ['receive-message', 'record', 'hear'];

/** During a rolling deploy, a process with an older version must not take the conversation back. */
export function adoptsBefore(command: Command, { workflow, state }: Conversation): boolean {
  return ADOPTING.includes(command.type) && workflow.version >= state.definitionVersion;
}

export type Adopted = Committed & { resealed?: Resealed };

export async function decideAdoption(
  log: EventLog,
  conversation: Conversation,
  { mayAsk, ...processContext }: ProcessContext & { mayAsk: boolean },
): Promise<Adopted> {
  const context: Context = {
    workflow: conversation.workflow,
    actor: { kind: 'system' },
    channel: 'code',
    change: `definition:${conversation.state.version}`,
    ...processContext,
  };
  const command = { ...(await adoptionOf(log, conversation)), mayAsk };
  if (!hasNewlySensitive(conversation, command)) return unwrap(decideAll(conversation, [[command, context]]));

  // It is decided on the log as sealing leaves it, so that no answer counts as changed.
  const { id, workflow, state } = conversation;
  const { added, ...resealed } = sealLog(
    workflow,
    await log.read(id, { before: state.version + 1 }),
    state.vault,
  );
  const before = { ...conversation, state: replay(resealed.log) };
  return { ...unwrap(decideAll(before, [[{ ...command, sealed: added }, context]])), resealed };
}

function hasNewlySensitive({ workflow, state }: Conversation, { was }: CommandOf<'adopt'>): boolean {
  const { outline, digest } = outlineOf(workflow);
  return (
    digest !== state.outline && (outline.sensitive ?? []).some((each) => !was?.sensitive?.includes(each))
  );
}

/** It indexes the conversation afresh, as what the desk holds was worked out under the old definition. */
export function adoptionCommit(before: Conversation, adopted: Committed, now: string): Commit {
  const { id, workflow, state } = adopted.conversation;
  return {
    ...commitOf(before, adopted, now),
    index: { ...indexChanges(id, workflow, emptyState, state, adopted.events), tallies: [] },
  };
}

/** The outline is read from the log only where the snapshot's digest of it differs. */
async function adoptionOf(
  log: EventLog,
  { id, workflow, state, open }: Conversation,
): Promise<CommandOf<'adopt'>> {
  const at = state.outline === outlineOf(workflow).digest ? undefined : state.adoptedAt;
  const [event] = at ? await log.read(id, { after: at - 1, limit: 1 }) : [];
  return { type: 'adopt', was: event && 'outline' in event ? event.outline : undefined, wasOpen: open };
}
