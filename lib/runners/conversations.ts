import { randomBytes, randomUUID } from 'node:crypto';
import { blot, type Wording } from '@/lib/core/blot';
import type { Command, Operation } from '@/lib/core/commands';
import type { Context, Quotable } from '@/lib/core/decide/draft';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Actor, Channel, Event } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { ok, type Refusal, type Result, refused, unwrap } from '@/lib/core/refusal';
import { emptyState, SNAPSHOT_FORMAT, type State } from '@/lib/core/state';
import { adoptionOf, readsFor } from './command-reads';
import { type Blotted, commitOf, decideAll, decideWithFollowUp, type Step } from './commits';
import { indexChanges } from './desk-index';
import { ERASED, Feed } from './feed';
import { setUp } from './set-up';
import type { Commit, ConversationRecord, Store } from './store';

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
  /** As loaded. See `Snapshot`. */
  open?: string[];
}

export interface CommitOptions extends Pick<Context, 'checkQuote'> {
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

/** What a person or a model says is judged only once the conversation is under the present definition. */
const ADOPTING: Command['type'][] = ['receive-message', 'record', 'hear'];

export const NOT_FOUND = refused('not-found', 'There is no such conversation.');

/** The one way in to the log: load, decide, append, and again on a conflict. */
export class Conversations {
  readonly store: Store;
  readonly feed: Feed;
  workflows: ReadonlyMap<string, Workflow> = new Map();
  readonly now: () => string;

  readonly #outlets: Context['outlets'];
  readonly #onCommit: ((conversation: Conversation) => void)[] = [];

  constructor(
    options: { store: Store; workflows: readonly Workflow[]; now?: () => string } & Pick<Context, 'outlets'>,
  ) {
    this.#outlets = options.outlets;
    this.store = options.store;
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
    opening?: Omit<Scope, 'conversationId'> & { operations: Operation[] };
  }): Promise<Result<Conversation>> {
    const defined = this.workflows.get(options.workflow);
    if (!defined) {
      return refused('unknown-target', `There is no workflow "${options.workflow}".`, this.workflows.keys());
    }
    const { id = randomUUID(), traveler = `anonymous:${id}` } = options;
    const existing = options.id === undefined ? undefined : await this.load(id);
    if (existing) return ok(existing);
    const { setup, commands } = await setUp(this.store, defined, { conversationId: id, traveler });
    const workflow = defined.resolve(setup);
    const { actor = { kind: 'system' } as const, channel = 'code', operations = [] } = options.opening ?? {};
    const context: Context = {
      workflow,
      actor,
      channel,
      now: this.now(),
      change: 'start',
      outlets: this.#outlets,
    };
    const creates = { id, workflow: workflow.id, traveler, linkToken: randomBytes(24).toString('base64url') };
    const blank = { ...creates, workflow, state: emptyState, updatedAt: context.now };
    const decided = decideAll(blank, [
      [{ type: 'start', setup }, context],
      ...commands.map(
        (command): Step => [command, { ...context, actor: { kind: 'system' }, channel: 'code' }],
      ),
      [{ type: 'record', operations, allOrNothing: true }, context],
    ]);
    if (!decided.ok) return decided;
    await this.store.log.append({ ...commitOf(blank, decided.value, context.now), creates });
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
    const { id: commandId, change = commandId ?? randomUUID(), checkQuote, followUp, veto } = options;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const assumed =
        attempt === 0 && options.from && this.#isCurrent(options.from) ? options.from : undefined;
      const stored = assumed ?? (await this.load(conversationId));
      if (!stored) return NOT_FOUND;
      const blotted = command.type === 'forget' ? await this.#blotted(stored, command.wording) : undefined;
      const loaded = blotted ? { ...stored, state: replay(blotted.log) } : stored;
      // A first try doesn't look for a repeat. If it is one, the append conflicts, or there is nothing to append.
      const isHopeful = attempt === 0 && (assumed !== undefined || commandId !== undefined);
      const earlier =
        !isHopeful && commandId && (await this.store.log.readCommand(conversationId, commandId));
      if (earlier) return ok({ conversation: (await this.load(conversationId)) ?? loaded, events: earlier });

      // During a rolling deploy, a process with an older version must not take the conversation back.
      const mayAdopt =
        !assumed &&
        ADOPTING.includes(command.type) &&
        loaded.workflow.version >= loaded.state.definitionVersion;
      // What is being said answers the question on screen, so no other may be put first.
      if (mayAdopt && (await this.#adopt(loaded, { mayAsk: false })) !== 'unchanged') continue;

      const reads = await readsFor(this.store.log, loaded, actor, command, options.answering);
      const context = {
        workflow: loaded.workflow,
        actor,
        channel,
        change,
        checkQuote,
        hasKey: commandId !== undefined,
        outlets: this.#outlets,
        now: this.now(),
        ...reads,
      };
      const decided = decideWithFollowUp(loaded, command, context, followUp);
      const objection = decided.ok && decided.value.events.length > 0 ? veto?.(decided.value) : undefined;
      if (!decided.ok || decided.value.events.length === 0 || objection) {
        if (isHopeful) continue;
        return objection ? { ok: false, refusal: objection } : decided;
      }

      const commit = { ...commitOf(loaded, decided.value, context.now, blotted), commandId };
      if ((await this.#append(commit, decided.value.conversation)) === 'committed') return decided;
    }
    throw new Error(`The store reported ${MAX_ATTEMPTS} conflicts in a row.`);
  }

  /** What adopting the present definition would do to a conversation. Nothing is saved. */
  async rehearse(conversation: Conversation, { mayAsk = true } = {}): Promise<Committed> {
    const { actor, channel } = asSystem(conversation.id);
    const change = `definition:${conversation.state.version}`;
    const context = {
      workflow: conversation.workflow,
      actor,
      channel,
      change,
      outlets: this.#outlets,
      now: this.now(),
    };
    return unwrap(
      decideAll(conversation, [[{ ...(await adoptionOf(this.store.log, conversation)), mayAsk }, context]]),
    );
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

  /** The conversations with a turn or an effect that nobody is working on. */
  async *due(): AsyncGenerator<Conversation> {
    for (const id of await this.store.log.due(this.now())) {
      const conversation = await this.load(id);
      if (conversation) yield conversation;
    }
  }

  async erase(id: string): Promise<boolean> {
    const existed = await this.store.log.erase(id);
    this.feed.announce(id, ERASED);
    return existed;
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
    const commit = commitOf(loaded, adopted, this.now());
    const { id, workflow, state } = adopted.conversation;
    // What the desk holds was worked out under the old definition.
    const index = { ...indexChanges(id, workflow, emptyState, state, adopted.events), tallies: [] };
    return this.#append({ ...commit, index }, adopted.conversation);
  }

  async #append(commit: Commit, conversation: Conversation): Promise<'committed' | 'conflict'> {
    if ((await this.store.log.append(commit)) === 'conflict') return 'conflict';
    this.feed.announce(conversation.id, conversation.state.version);
    for (const listener of this.#onCommit) listener(conversation);
    return 'committed';
  }

  /** Forgetting is the one command that changes earlier events, and it is decided on the log as that leaves it. */
  async #blotted({ id, state }: Conversation, wording: Wording): Promise<Blotted> {
    const stored = await this.store.log.read(id, { before: state.version + 1 });
    const log = blot(stored, wording);
    return {
      log,
      rewrites: log.filter((event, index) => JSON.stringify(event) !== JSON.stringify(stored[index])),
    };
  }
}
