import { randomUUID } from 'node:crypto';
import type { ReadMention } from '@/lib/core/blot';
import type { Command } from '@/lib/core/commands';
import type { Context, Quotable } from '@/lib/core/decide/draft';
import type { Workflow } from '@/lib/core/definition/workflow';
import { type Actor, type Channel, type Event, ofType } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { type Fault, isBlocked, unopened } from '@/lib/core/faults';
import { ok, type Refusal, type Result, refused } from '@/lib/core/refusal';
import { SNAPSHOT_FORMAT, type State } from '@/lib/core/state';
import { adoptionCommit, adoptsBefore, decideAdoption } from './adoption';
import { readBlotted } from './blotted-log';
import { readsFor } from './command-reads';
import { commitOf, decideWithFollowUp, type Surroundings, vetoed } from './commits';
import { ERASED, Feed } from './feed';
import { firstCommit, type Opening, setUp } from './set-up';
import { type Commit, type ConversationRecord, isUnavailable, type Store } from './store';
import { type FaultReport, faultIn } from './workflow-calls';

/** Who is acting, and on what. It comes from the server's session, never from a model or a request body. */
export interface Scope {
  conversationId: string;
  actor: Actor;
  channel: Channel;
}

export const asSystem = (conversationId: string): Scope => ({
  conversationId,
  actor: { kind: 'system' },
  channel: 'code',
});

export interface Conversation extends Omit<ConversationRecord, 'workflow'> {
  workflow: Workflow;
  state: State;
  updatedAt: string;
  /** The fields left to ask, as the stored snapshot had them when this was loaded. */
  open?: string[];
}

export interface CommitOptions extends Pick<Context, 'judge' | 'isBuiltin'> {
  /** An idempotency key. A repeat changes nothing and returns the events of the first time. */
  id?: string;
  /** Joins several commits into one unit of undo. The id by default. */
  change?: string;
  /** The conversation as last seen. The first try is decided on it with no read, and the append finds out if it is stale. */
  from?: Conversation;
  /** The message that a model is answering. Where it holds every quote, no other is read. */
  answering?: Quotable;
  /** A second command for the same commit, chosen from what the first one did. */
  followUp?: (conversation: Conversation, events: readonly Event[]) => Command | undefined;
  /** Sees what the commit would do, and may stop it. */
  veto?: (committed: Committed) => Refusal | undefined;
}

export interface Committed {
  conversation: Conversation;
  events: readonly Event[];
}

/** Every conflict means that another commit landed, so this only stops a store that never accepts. */
const MAX_ATTEMPTS = 1000;

export const NOT_FOUND = refused('not-found', 'There is no such conversation.');

/** The one way in to the log: load, decide, append, and again on a conflict. */
export class Conversations {
  readonly store: Store;
  readonly feed: Feed;
  workflows: ReadonlyMap<string, Workflow> = new Map();
  readonly now: () => string;
  /** The language's way to tell what is being forgotten from the same words in another sense. */
  readonly readMention?: ReadMention;

  readonly #outlets: Context['outlets'];
  readonly #onFault?: (report: FaultReport) => void;
  readonly #onCommit: ((conversation: Conversation) => void)[] = [];

  constructor(
    options: {
      store: Store;
      workflows: readonly Workflow[];
      now?: () => string;
      readMention?: ReadMention;
      /** Hears once of each fault in a workflow's code, as it becomes a task. */
      onFault?: (report: FaultReport) => void;
    } & Pick<Context, 'outlets'>,
  ) {
    this.#outlets = options.outlets;
    this.#onFault = options.onFault;
    this.store = options.store;
    this.readMention = options.readMention;
    this.feed = new Feed(options.store.log);
    this.define(options.workflows);
    this.now = options.now ?? (() => new Date().toISOString());
  }

  /** Replaces the definitions. Each conversation adopts its own when it is next written to, or is sent `adopt`. */
  define(workflows: readonly Workflow[]): void {
    this.workflows = new Map(workflows.map((workflow) => [workflow.id, workflow]));
  }

  /** Starting a conversation whose `id` exists returns that conversation. If any of `opening` is refused, none starts. */
  async start(options: {
    workflow: string;
    id?: string;
    traveler?: string;
    opening?: Opening;
  }): Promise<Result<Conversation>> {
    const defined = this.workflows.get(options.workflow);
    if (!defined) {
      return refused('unknown-target', `There is no workflow "${options.workflow}".`, this.workflows.keys());
    }
    const { id = randomUUID(), traveler = `anonymous:${id}` } = options;
    const existing = options.id === undefined ? undefined : await this.load(id);
    if (existing) return ok(existing);
    const beginning = await setUp(this.store, defined, { conversationId: id, traveler }).catch((error) => {
      const fault = faultIn(error);
      if (!fault) throw error;
      this.#onFault?.({ ...fault, workflow: defined.id, conversationId: id, stoppedStart: true });
    });
    // Opening facts are read only once, so to start without them would be wrong for good.
    if (!beginning)
      return refused(
        'unavailable',
        `We can’t start your ${defined.noun}, because of a fault on our side. It has gone to our team.`,
      );
    const commit = firstCommit({ id, traveler, ...beginning }, this.#surroundings(), options.opening);
    if (!commit.ok) return commit;
    if ((await this.store.log.append(commit.value)) === 'committed') this.#tellFaults(commit.value);
    const conversation = await this.load(id);
    return conversation ? ok(conversation) : NOT_FOUND;
  }

  async load(id: string): Promise<Conversation | undefined> {
    const stored = await this.store.log.load(id);
    const workflow = stored && this.workflows.get(stored.workflow);
    if (!stored || !workflow) return undefined;
    const { snapshot, ...record } = stored;
    const state =
      snapshot?.format === SNAPSHOT_FORMAT ? snapshot.state : replay(await this.store.log.read(id));
    return {
      ...record,
      workflow: state.setup ? workflow.resolve(state.setup) : workflow,
      state,
      open: snapshot?.open,
    };
  }

  async commit(scope: Scope, command: Command, options: CommitOptions = {}): Promise<Result<Committed>> {
    const { conversationId, actor, channel } = scope;
    const { id: commandId, change = commandId ?? randomUUID(), judge, isBuiltin, followUp, veto } = options;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const assumed =
        attempt === 0 && options.from && this.#isCurrent(options.from) ? options.from : undefined;
      const stored = assumed ?? (await this.load(conversationId));
      if (!stored) return NOT_FOUND;
      const blotted =
        command.type === 'forget'
          ? await readBlotted(this.store.log, stored, command.wording, this.readMention)
          : undefined;
      const loaded = blotted ? { ...stored, state: replay(blotted.log) } : stored;
      // A first try doesn't look for a repeat. If it is one, the append conflicts, or there is nothing to append.
      const skipsRepeatCheck = attempt === 0 && (assumed !== undefined || commandId !== undefined);
      const earlier =
        !skipsRepeatCheck && commandId && (await this.store.log.readCommand(conversationId, commandId));
      if (earlier) return ok({ conversation: (await this.load(conversationId)) ?? loaded, events: earlier });

      const mayAdopt = !assumed && adoptsBefore(command, loaded);
      // What is being said answers the question on screen, so no other may be put first.
      if (mayAdopt && (await this.#adopt(loaded, { mayAsk: false })) !== 'unchanged') continue;

      const reads = await readsFor(this.store, loaded, actor, command, options.answering);
      const context = {
        workflow: loaded.workflow,
        actor,
        channel,
        change,
        judge,
        isBuiltin,
        hasKey: commandId !== undefined,
        ...this.#surroundings(),
        ...reads,
      };
      const {
        value: { decided, commit },
        faults,
      } = loaded.workflow.guard.watch(() => {
        const decided = vetoed(decideWithFollowUp(loaded, command, context, followUp), veto);
        const hasEvents = decided.ok && decided.value.events.length > 0;
        return {
          decided,
          commit: hasEvents && { ...commitOf(loaded, decided.value, context.now, blotted), commandId },
        };
      });
      const after = decided.ok ? decided.value.conversation : loaded;
      if (commit ? (await this.#append(commit, after)) === 'conflict' : skipsRepeatCheck) continue;
      // What fails on a state that is blocked is most likely a symptom, and would outlast its cause.
      if (!isBlocked(loaded.state) && !isBlocked(after.state)) await this.report(after, faults);
      return decided;
    }
    throw new Error(`The store reported ${MAX_ATTEMPTS} conflicts in a row.`);
  }

  /** Makes a task of each fault in a workflow's code that is not one yet. */
  async report({ id, state }: Conversation, found: Fault[]): Promise<void> {
    const faults = unopened(state, found);
    if (faults.length > 0) await this.commit(asSystem(id), { type: 'report-faults', faults });
  }

  /** What adopting the present definition would do to a conversation. Nothing is saved. */
  async rehearse(conversation: Conversation, { mayAsk = true } = {}): Promise<Committed> {
    return decideAdoption(this.store.log, conversation, { ...this.#surroundings(), mayAsk });
  }

  /** Brings a conversation under the present definition, even an older one. Says whether that changed it. */
  async adopt(id: string): Promise<boolean> {
    while (true) {
      const conversation = await this.load(id);
      const outcome = conversation ? await this.#adopt(conversation) : 'unchanged';
      if (outcome !== 'conflict') return outcome === 'committed';
    }
  }

  /** Lets a worker start on what this process's commit has made due, without waiting for its next sweep. */
  onCommit(listener: (conversation: Conversation) => void): void {
    this.#onCommit.push(listener);
  }

  /** The conversations with a turn or an effect that nobody is working on. One that can't be loaded holds up no other. */
  async *due(onError: (error: unknown) => void = console.error): AsyncGenerator<Conversation> {
    for (const id of await this.store.log.due(this.now())) {
      const conversation = await this.load(id).catch((error) =>
        isUnavailable(error) ? Promise.reject(error) : onError(error),
      );
      if (conversation) yield conversation;
    }
  }

  async erase(id: string): Promise<boolean> {
    const existed = await this.store.log.erase(id);
    this.feed.announce(id, ERASED);
    return existed;
  }

  #tellFaults({ conversationId, events, snapshot }: Commit): void {
    for (const { path, place, cause, message } of ofType(events, 'fault-opened'))
      this.#onFault?.({ workflow: snapshot.state.workflow, conversationId, path, place, cause, message });
  }

  #surroundings(): Surroundings {
    return { outlets: this.#outlets, now: this.now() };
  }

  #isCurrent({ workflow, state }: Conversation): boolean {
    const defined = this.workflows.get(workflow.id);
    return workflow === (state.setup ? defined?.resolve(state.setup) : defined);
  }

  async #adopt(
    loaded: Conversation,
    options?: { mayAsk: boolean },
  ): Promise<'unchanged' | 'committed' | 'conflict'> {
    const adopted = await this.rehearse(loaded, options);
    if (adopted.events.length === 0) return 'unchanged';
    return this.#append(adoptionCommit(loaded, adopted, this.now()), adopted.conversation);
  }

  async #append(commit: Commit, conversation: Conversation): Promise<'committed' | 'conflict'> {
    if ((await this.store.log.append(commit)) === 'conflict') return 'conflict';
    this.#tellFaults(commit);
    this.feed.announce(conversation.id, conversation.state.version);
    for (const listener of this.#onCommit) listener(conversation);
    return 'committed';
  }
}
