import type { Json } from '@/lib/core/base/json';
import { ok, type Refusal, type Result } from '@/lib/core/base/refusal';
import { refusalsIn } from '@/lib/core/events';
import type { DeskOperation, Operation, OperationOf } from '@/lib/core/operations';
import type { State } from '@/lib/core/state';
import type { Todo } from '@/lib/core/turns/todo';
import type { Conversations } from '@/lib/store/commit/conversations';
import type { Scope } from './conversation';

interface RunOptions {
  /** An idempotency key: a repeat is a no-op. */
  id?: string;
  /** The version that the caller read. A write over something edited since is refused. */
  basedOn?: number;
}

export interface RunResult {
  state: State;
  /** Each operation is judged alone, so some may be refused while the rest are saved. */
  refusals: Refusal[];
}

/** One conversation's commands, for application code. Each call is one commit. */
export function runnersFor(conversations: Conversations, scope: Scope) {
  async function run(operations: Operation[], { id, basedOn }: RunOptions = {}): Promise<Result<RunResult>> {
    const command = { type: 'record', operations, basedOn } as const;
    const result = await conversations.commit(scope, command, { id: id && `run:${id}` });
    if (!result.ok) return result;
    const refusals = refusalsIn(result.value.events);
    return ok({ state: result.value.conversation.state, refusals });
  }

  const forms = {
    answer: (answers: Record<string, Json>, options?: RunOptions) =>
      run(
        Object.entries(answers).map(([field, value]) => ({ type: 'answer', field, value })),
        options,
      ),
    add: (field: string, value: Json[], options?: RunOptions) =>
      run([{ type: 'answer', field, value, mode: 'add' }], options),
    remove: (field: string, value: Json[], options?: RunOptions) =>
      run([{ type: 'answer', field, value, mode: 'remove' }], options),
    retract: (field: string, options?: RunOptions) => run([{ type: 'retract', field }], options),
    /** Without a field: all that this actor's latest change wrote. */
    undo: (field?: string, options?: RunOptions) => run([{ type: 'undo', field }], options),
    redo: (field?: string, options?: RunOptions) => run([{ type: 'redo', field }], options),
    start: (form: string, options?: RunOptions) => run([{ type: 'start-form', form }], options),
    abandon: (form: string, options?: RunOptions) => run([{ type: 'abandon-form', form }], options),
  };

  const goals = {
    complete: (item: string, options?: RunOptions) =>
      run([{ type: 'decide', item, decision: 'done' }], options),
    defer: (item: string, options?: RunOptions & { due?: string }) =>
      run([{ type: 'decide', item, decision: 'deferred', due: options?.due }], options),
    decline: (item: string, options?: RunOptions) =>
      run([{ type: 'decide', item, decision: 'declined' }], options),
    reopen: (item: string, options?: RunOptions) => run([{ type: 'reopen', item }], options),
    revise: (revision: Omit<OperationOf<'revise'>, 'type'>, options?: RunOptions) =>
      run([{ ...revision, type: 'revise' }], options),
  };

  const facts = {
    /** A known key or `factId` gets a new revision. */
    record: (fact: Omit<OperationOf<'fact'>, 'type'>, options?: RunOptions) =>
      run([{ ...fact, type: 'fact' }], options),
    retract: (factId: string, options?: RunOptions) => run([{ type: 'retract-fact', factId }], options),
  };

  const flags = {
    resolve: (decision: Omit<OperationOf<'resolve-flag'>, 'type'>, options?: RunOptions) =>
      run([{ ...decision, type: 'resolve-flag' }], options),
  };

  const approvals = {
    decide: (approvalId: string, granted: boolean, options?: RunOptions) =>
      run([{ type: 'decide-approval', approvalId, granted }], options),
    askAgain: (action: string, options?: RunOptions) => run([{ type: 'ask-again', action }], options),
  };

  const inbox = {
    post: (request: Omit<OperationOf<'post-request'>, 'type'>, options?: RunOptions) =>
      run([{ ...request, type: 'post-request' }], options),
    resolve: (answer: Omit<OperationOf<'resolve-request'>, 'type'>, options?: RunOptions) =>
      run([{ ...answer, type: 'resolve-request' }], options),
  };

  const chat = {
    /** Speaks in the concierge's place. The next message is read as an answer to what this `asks` and `proposes`. */
    say({ text, asks = [], proposes }: { text: string; asks?: string[]; proposes?: Record<string, Json> }) {
      const [field, ...also] = asks;
      const reply = { replyId: crypto.randomUUID(), text, question: { field, also, proposals: proposes } };
      return conversations.commit(scope, { type: 'send-reply', reply });
    },
  };

  const todos = {
    /** Replaces the list that the chat shows. It goes once nothing on it is open. */
    set: (list: Todo[], options?: RunOptions) => run([{ type: 'set-todos', todos: list }], options),
  };

  const desk = (operation: DeskOperation, options?: RunOptions) => run([operation], options);

  return {
    forms,
    goals,
    facts,
    flags,
    approvals,
    inbox,
    todos,
    chat,
    desk,
    /** @deprecated Use `todos`. */
    tasks: todos,
  };
}
