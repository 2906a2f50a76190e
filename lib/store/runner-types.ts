import type { Json } from '@/lib/core/base/json';
import type { Result } from '@/lib/core/base/refusal';
import type {
  EntryOf,
  FieldOf,
  FormOf,
  ValuesOf,
  WorkflowTypes,
  WritableOf,
  WritableValuesOf,
} from '@/lib/core/definition/workflow-types';
import type { DeskOperation, Operation, OperationOf } from '@/lib/core/operations';
import type { Todo } from '@/lib/core/turns/todo';
import type { FieldRevision, ItemRevision } from '@/lib/core/views/change-history';

export interface RunOptions {
  /** An idempotency key: a repeat is a no-op. */
  id?: string;
  /** The version that the caller read. A write over something edited since is refused. */
  basedOn?: number;
}

type Input<Type extends Operation['type']> = Omit<OperationOf<Type>, 'type'>;

/** The lists among a field's values. There are none unless it is a list field. */
type ListIn<Value> = Json extends Value ? Json[] : Extract<Value, readonly unknown[]>;

export interface Saying<Types extends WorkflowTypes> {
  text: string;
  asks?: Writable<Types>[];
  proposes?: Values<Types>;
}

/** Some of a workflow's fields, with a value for each. */
type Values<Types extends WorkflowTypes> =
  string extends FieldOf<Types> ? Types['fields'] : Partial<WritableValuesOf<Types>>;

type Writable<Types extends WorkflowTypes> = keyof WritableValuesOf<Types> & string;

/** An address that can be written, or a whole entry's. */
type Target<Types extends WorkflowTypes> = Writable<Types> | EntryOf<Types>;

/** One conversation's commands, in one actor's name. Each write is one commit, and gives a `Saved`. */
export interface Runners<Types extends WorkflowTypes, Saved> {
  forms: {
    answer(answers: Values<Types>, options?: RunOptions): Promise<Result<Saved>>;
    /** One answer. Unlike a key of `answer`, an address that is built from an entry's id keeps its type. */
    set<Address extends Writable<Types>>(
      address: Address,
      value: WritableValuesOf<Types>[Address],
      options?: RunOptions,
    ): Promise<Result<Saved>>;
    add<Field extends WritableOf<Types>>(
      field: Field,
      entries: ListIn<Types['fields'][Field]>,
      options?: RunOptions,
    ): Promise<Result<Saved>>;
    remove<Field extends WritableOf<Types>>(
      field: Field,
      entries: ListIn<Types['fields'][Field]>,
      options?: RunOptions,
    ): Promise<Result<Saved>>;
    /** Given an entry's address, it removes the entry. */
    retract(field: Target<Types>, options?: RunOptions): Promise<Result<Saved>>;
    /** For a look-up that has failed, or whose result has grown old. */
    lookUpAgain(field: FieldOf<Types>, options?: RunOptions): Promise<Result<Saved>>;
    /** Without a field: all that this actor's latest change wrote. */
    undo(field?: Target<Types>, options?: RunOptions): Promise<Result<Saved>>;
    redo(field?: Target<Types>, options?: RunOptions): Promise<Result<Saved>>;
    start(form: FormOf<Types>, options?: RunOptions): Promise<Result<Saved>>;
    abandon(form: FormOf<Types>, options?: RunOptions): Promise<Result<Saved>>;
    /** How each change left the field, oldest first. */
    history<Field extends keyof ValuesOf<Types> & string>(
      field: Field,
    ): Promise<Result<FieldRevision<ValuesOf<Types>[Field]>[]>>;
  };
  goals: {
    complete(item: Types['items'], options?: RunOptions): Promise<Result<Saved>>;
    defer(item: Types['items'], options?: RunOptions & { due?: string }): Promise<Result<Saved>>;
    decline(item: Types['items'], options?: RunOptions): Promise<Result<Saved>>;
    reopen(item: Types['items'], options?: RunOptions): Promise<Result<Saved>>;
    revise(revision: Input<'revise'>, options?: RunOptions): Promise<Result<Saved>>;
    /** How each change left the item, oldest first. */
    history(item: Types['items'] | `${Types['items']}.${string}`): Promise<Result<ItemRevision[]>>;
  };
  facts: {
    /** A known key or `factId` gets a new revision. */
    record(fact: Input<'fact'>, options?: RunOptions): Promise<Result<Saved>>;
    retract(factId: string, options?: RunOptions): Promise<Result<Saved>>;
  };
  flags: {
    resolve(decision: Input<'resolve-flag'>, options?: RunOptions): Promise<Result<Saved>>;
  };
  approvals: {
    decide(approvalId: string, granted: boolean, options?: RunOptions): Promise<Result<Saved>>;
    askAgain(action: string, options?: RunOptions): Promise<Result<Saved>>;
  };
  inbox: {
    post(request: Input<'post-request'>, options?: RunOptions): Promise<Result<Saved>>;
    resolve(answer: Input<'resolve-request'>, options?: RunOptions): Promise<Result<Saved>>;
  };
  todos: {
    /** Replaces the list that the chat shows. It goes once nothing on it is open. */
    set(list: Todo[], options?: RunOptions): Promise<Result<Saved>>;
  };
  /** What staff can do: take over, add a note, end the conversation and so on. */
  desk(operation: DeskOperation, options?: RunOptions): Promise<Result<Saved>>;
}
