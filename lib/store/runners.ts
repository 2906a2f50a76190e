import { ok, type Refusal, type Result } from '@/lib/core/base/refusal';
import type { Command } from '@/lib/core/commands';
import type { Untyped } from '@/lib/core/definition/workflow-types';
import { refusalsIn } from '@/lib/core/events';
import type { Operation } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Scope } from './conversation';
import { readFieldHistory, readItemHistory } from './read-history';
import type { Runners, RunOptions, Saying } from './runner-types';

export interface RunResult {
  state: State;
  /** Each operation is judged alone, so some or all may be refused in a call that is `ok`. */
  refusals: Refusal[];
}

/**
 * One conversation's commands, for any workflow. They save what they can, and list the rest in
 * `refusals`. Those of `engine.start` and `engine.open` are typed, and save all or nothing.
 */
export function runnersFor(conversations: Conversations, scope: Scope) {
  const runners = runnersOver<RunResult>(conversations, scope, async (operations, { id, basedOn } = {}) => {
    const command = { type: 'record', operations, basedOn } as const;
    const result = await conversations.commit(scope, command, { id: commandIdOf(id) });
    if (!result.ok) return result;
    return ok({
      state: { ...result.value.conversation.state, vault: undefined },
      refusals: refusalsIn(result.value.events),
    });
  });
  return {
    ...runners,
    chat: {
      /** Speaks in the concierge's place. The next message is read as an answer to what this `asks` and `proposes`. */
      say: (saying: Saying<Untyped>) => conversations.commit(scope, commandToSay(saying)),
    },
    /** @deprecated Use `todos`. */
    tasks: runners.todos,
  };
}

/** A caller chooses these keys, so they get a prefix before they stand among other commands' ids. */
export const commandIdOf = (id: RunOptions['id']) => id && `run:${id}`;

export function commandToSay({ text, asks = [], proposes }: Saying<Untyped>): Command {
  const [field, ...also] = asks;
  const question = { field, also, proposals: proposes };
  return { type: 'send-reply', reply: { replyId: crypto.randomUUID(), text, question } };
}

/** Turns each call into operations, and leaves it to `run` to commit them. */
export function runnersOver<Saved>(
  conversations: Conversations,
  { conversationId }: Scope,
  run: (operations: Operation[], options?: RunOptions) => Promise<Result<Saved>>,
): Runners<Untyped, Saved> {
  return {
    forms: {
      answer: (answers, options) =>
        run(
          Object.entries(answers).map(([field, value]) => ({ type: 'answer', field, value })),
          options,
        ),
      set: (field, value, options) => run([{ type: 'answer', field, value }], options),
      add: (field, value, options) => run([{ type: 'answer', field, value, mode: 'add' }], options),
      remove: (field, value, options) => run([{ type: 'answer', field, value, mode: 'remove' }], options),
      retract: (field, options) => run([{ type: 'retract', field }], options),
      lookUpAgain: (field, options) => run([{ type: 'look-up-again', field }], options),
      undo: (field, options) => run([{ type: 'undo', field }], options),
      redo: (field, options) => run([{ type: 'redo', field }], options),
      start: (form, options) => run([{ type: 'start-form', form }], options),
      abandon: (form, options) => run([{ type: 'abandon-form', form }], options),
      history: (field) => readFieldHistory(conversations, conversationId, field),
    },
    goals: {
      complete: (item, options) => run([{ type: 'decide', item, decision: 'done' }], options),
      defer: (item, options) =>
        run([{ type: 'decide', item, decision: 'deferred', due: options?.due }], options),
      decline: (item, options) => run([{ type: 'decide', item, decision: 'declined' }], options),
      reopen: (item, options) => run([{ type: 'reopen', item }], options),
      revise: (revision, options) => run([{ ...revision, type: 'revise' }], options),
      history: (item) => readItemHistory(conversations, conversationId, item),
    },
    facts: {
      record: (fact, options) => run([{ ...fact, type: 'fact' }], options),
      retract: (factId, options) => run([{ type: 'retract-fact', factId }], options),
    },
    flags: {
      resolve: (decision, options) => run([{ ...decision, type: 'resolve-flag' }], options),
    },
    approvals: {
      decide: (approvalId, granted, options) =>
        run([{ type: 'decide-approval', approvalId, granted }], options),
      askAgain: (action, options) => run([{ type: 'ask-again', action }], options),
    },
    inbox: {
      post: (request, options) => run([{ ...request, type: 'post-request' }], options),
      resolve: (answer, options) => run([{ ...answer, type: 'resolve-request' }], options),
    },
    todos: {
      set: (todos, options) => run([{ type: 'set-todos', todos }], options),
    },
    desk: (operation, options) => run([operation], options),
  };
}
