import { randomUUID } from 'node:crypto';
import type { Preparer } from '@/lib/agent/preparation/preparer';
import { ok, type Refusal, type Result, refuse, refused } from '@/lib/core/base/refusal';
import type { Untyped, WorkflowTypes } from '@/lib/core/definition/workflow-types';
import { ofType, refusalsIn } from '@/lib/core/events';
import { validate } from '@/lib/core/forms/answers';
import { fieldAt, type Holder } from '@/lib/core/forms/field-at';
import { checkMessage } from '@/lib/core/turns/message';
import { type PublicState, publicState } from '@/lib/core/views/public-state';
import type { Conversations } from '@/lib/store/commit/conversations';
import { NOT_FOUND, type Scope } from '@/lib/store/conversation';
import type { Runners, Saying } from '@/lib/store/runner-types';
import { commandIdOf, commandToSay, runnersOver } from '@/lib/store/runners';

/** A write is `ok` only if all of it was saved. It gives the state once preparation has run. */
export interface StrictRunners<Types extends WorkflowTypes> extends Runners<Types, PublicState<Types>> {
  chat: {
    /** Speaks in the concierge's place. The next message is read as an answer to what this `asks` and `proposes`. */
    say(saying: Saying<Types>): Promise<Result<PublicState<Types>>>;
  };
}

export function strictRunners(
  { conversations, preparer }: { conversations: Conversations; preparer?: Preparer },
  scope: Scope,
): StrictRunners<Untyped> {
  const runners = runnersOver<PublicState>(conversations, scope, async (operations, options = {}) => {
    const blank = operations.find((each) => each.type === 'answer' && each.value === undefined);
    if (blank && 'field' in blank) return refused('invalid-value', `"${blank.field}" was given no value.`);
    const id = commandIdOf(options.id);
    const change = id || randomUUID();
    const command = { type: 'record', operations, basedOn: options.basedOn, allOrNothing: true } as const;
    const result = await conversations.commit(scope, command, { id, change });
    if (!result.ok) return result;
    const { conversation, events } = result.value;
    // A key that was first used with `runnersFor` gives that call's events, which may hold a refusal.
    const [refusal] = refusalsIn(events);
    if (refusal) return { ok: false, refusal };
    const prepared = await preparer?.run(conversation, { change });
    return ok(publicState(prepared?.conversation ?? conversation));
  });

  async function say(saying: Saying<Untyped>): Promise<Result<PublicState>> {
    const before = await conversations.load(scope.conversationId);
    if (!before) return NOT_FOUND;
    const refusal = checkSaying(before, saying);
    if (refusal) return { ok: false, refusal };
    const result = await conversations.commit(scope, commandToSay(saying));
    if (!result.ok) return result;
    const { conversation, events } = result.value;
    return ofType(events, 'reply-sent').length > 0
      ? ok(publicState(conversation))
      : refused(
          'not-possible',
          'That was not sent, as a person has taken over or the conversation has ended.',
        );
  }

  return { ...runners, chat: { say } };
}

/** The core takes a reply as it comes, and would find a wrong field or value only at the traveler's yes. */
function checkSaying(
  holder: Holder,
  { text, asks = [], proposes = {} }: Saying<Untyped>,
): Refusal | undefined {
  for (const address of [...asks, ...Object.keys(proposes)]) {
    const field = fieldAt(holder, address);
    if (!field)
      return refuse('unknown-target', `There is no field "${address}".`, holder.workflow.fields.keys());
    if (field.isReadOnly)
      return refuse('policy', `"${address}" is computed or looked up, so it can’t be asked for.`);
    const value = proposes[address];
    const checked = value === undefined ? undefined : validate(field, value);
    if (checked?.ok === false) return { ...checked.refusal, target: address };
  }
  return checkMessage(text);
}
