import { unwrap } from '@/lib/core/base/refusal';
import type { Command, CommandOf } from '@/lib/core/commands';
import { outlineOf } from '@/lib/core/definition/outline';
import type { Context } from '@/lib/core/draft';
import { emptyState } from '@/lib/core/state';
import type { Committed, Conversation } from '@/lib/store/conversation';
import type { Commit, EventLog } from '@/lib/store/store';
import { commitOf, decideAll, type ProcessContext } from './commits';
import { indexChanges } from './desk-index';

/** What a person or a model says is judged only once the conversation is under the present definition. */
const ADOPTING: Command['type'][] = ['receive-message', 'record', 'hear'];

/** During a rolling deploy, a process with an older version must not take the conversation back. */
export function adoptsBefore(command: Command, { workflow, state }: Conversation): boolean {
  return ADOPTING.includes(command.type) && workflow.version >= state.definitionVersion;
}

export async function decideAdoption(
  log: EventLog,
  conversation: Conversation,
  { mayAsk, ...processContext }: ProcessContext & { mayAsk: boolean },
): Promise<Committed> {
  const context: Context = {
    workflow: conversation.workflow,
    actor: { kind: 'system' },
    channel: 'code',
    change: `definition:${conversation.state.version}`,
    ...processContext,
  };
  return unwrap(decideAll(conversation, [[{ ...(await adoptionOf(log, conversation)), mayAsk }, context]]));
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
