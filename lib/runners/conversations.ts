import { randomBytes, randomUUID } from 'node:crypto';
import type { Command, Operation } from '@/lib/core/commands';
import { decide } from '@/lib/core/decide/decide';
import type { Context } from '@/lib/core/decide/draft';
import type { Workflow } from '@/lib/core/definition/workflow';
import { dueAtOf } from '@/lib/core/effects';
import { type Actor, type Channel, EDIT_TYPES, type Event, ofType } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { ok, type Refusal, type Result, refused } from '@/lib/core/refusal';
import { emptyState, SNAPSHOT_FORMAT, type State } from '@/lib/core/state';
import { indexChanges } from './desk-index';
import { ERASED, Feed } from './feed';
import type { Commit, ConversationRecord, Store } from './store';

/** Who is acting, and on what. It comes from the server's session, never from a model or a request body. */
export interface Scope {
  conversationId: string;
  actor: Actor;
  channel: Channel;
}

export interface Conversation extends Omit<ConversationRecord, 'workflow'> {
  workflow: Workflow;
  state: State;
  updatedAt: string;
}

export interface CommitOptions extends Pick<Context, 'checkQuote'> {
  /** An idempotency key. A repeat changes nothing and returns the events of the first time. */
  id?: string;
  /** Joins several commits into one unit of undo. The id by default. */
  change?: string;
  /** A second command for the same commit, chosen from what the first one did. */
  followUp?: (conversation: Conversation, events: readonly Event[]) => Command | undefined;
  /** Sees what the commit would do, and may stop it. */
  veto?: (committed: Committed) => Refusal | undefined;
}

export interface Committed {
  conversation: Conversation;
  events: readonly Event[];
}

/** How many of the traveler's latest messages a model may quote. */
export const QUOTABLE_MESSAGES = 20;

/** Every conflict means that another commit landed, so this only stops a store that never accepts. */
const MAX_ATTEMPTS = 1000;

export const NOT_FOUND = refused('not-found', 'There is no such conversation.');

/** The one way in to the log: load, decide, append, and again on a conflict. */
export class Conversations {
  readonly store: Store;
  readonly feed: Feed;
  readonly workflows: ReadonlyMap<string, Workflow>;
  readonly now: () => string;

  readonly #outlets: Context['outlets'];
  readonly #onCommit: ((conversation: Conversation) => void)[] = [];

  constructor(
    options: { store: Store; workflows: readonly Workflow[]; now?: () => string } & Pick<Context, 'outlets'>,
  ) {
    this.#outlets = options.outlets;
    this.store = options.store;
    this.feed = new Feed(options.store.log);
    this.workflows = new Map(options.workflows.map((workflow) => [workflow.id, workflow]));
    this.now = options.now ?? (() => new Date().toISOString());
  }

  /** Starting a conversation whose `id` exists returns that conversation. If any of `opening` is refused, none starts. */
  async start(options: {
    workflow: string;
    id?: string;
    traveler?: string;
    opening?: Omit<Scope, 'conversationId'> & { operations: Operation[] };
  }): Promise<Result<Conversation>> {
    const workflow = this.workflows.get(options.workflow);
    if (!workflow) {
      return refused('unknown-target', `There is no workflow "${options.workflow}".`, this.workflows.keys());
    }
    const { id = randomUUID(), traveler = `anonymous:${id}` } = options;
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
    const decided = decideWithFollowUp(blank, { type: 'start' }, context, () => ({
      type: 'record',
      operations,
      allOrNothing: true,
    }));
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
    return { ...record, workflow, state };
  }

  async commit(scope: Scope, command: Command, options: CommitOptions = {}): Promise<Result<Committed>> {
    const { conversationId, actor, channel } = scope;
    const { id: commandId, change = commandId ?? randomUUID(), checkQuote, followUp, veto } = options;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const loaded = await this.load(conversationId);
      if (!loaded) return NOT_FOUND;
      const earlier = commandId && (await this.store.log.readCommand(conversationId, commandId));
      if (earlier) return ok({ conversation: (await this.load(conversationId)) ?? loaded, events: earlier });

      const reads = await this.#readsFor(loaded, actor, command);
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
      if (!decided.ok || decided.value.events.length === 0) return decided;
      const objection = veto?.(decided.value);
      if (objection) return { ok: false, refusal: objection };

      const { conversation } = decided.value;
      if (
        (await this.store.log.append({ ...commitOf(loaded, decided.value, context.now), commandId })) ===
        'committed'
      ) {
        this.feed.announce(conversationId, conversation.state.version);
        for (const listener of this.#onCommit) listener(conversation);
        return decided;
      }
    }
    throw new Error(`The store reported ${MAX_ATTEMPTS} conflicts in a row.`);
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

  /** The history that a command needs beyond the snapshot. Most need none. */
  async #readsFor({ id, state }: Conversation, actor: Actor, command: Command): Promise<Partial<Context>> {
    if (command.type !== 'record') return {};
    const { log } = this.store;
    const before = state.version + 1;
    const reverses = command.operations.some(({ type }) => type === 'undo' || type === 'redo');
    // Messages still in the queue come after the one being answered, and can't be quoted yet.
    const waiting = state.turns.slice(1).map(({ messageId }) => messageId);
    const limit = QUOTABLE_MESSAGES + waiting.length;
    const received =
      actor.kind === 'model'
        ? await log.read(id, { before, types: ['message-received'], limit, latest: true })
        : [];
    return {
      messages: ofType(received, 'message-received').filter(({ messageId }) => !waiting.includes(messageId)),
      edits: reverses ? await log.read(id, { before, types: EDIT_TYPES }) : undefined,
    };
  }
}

function commitOf(before: Conversation, { conversation, events }: Committed, now: string): Commit {
  const { id, workflow, state } = conversation;
  return {
    conversationId: id,
    events,
    snapshot: { format: SNAPSHOT_FORMAT, state },
    dueAt: dueAtOf(state, now),
    index: indexChanges(id, workflow, before.state, state, events),
  };
}

function decideWithFollowUp(
  loaded: Conversation,
  command: Command,
  context: Context,
  followUp?: CommitOptions['followUp'],
): Result<Committed> {
  const first = decide(loaded.state, command, context);
  if (!first.ok) return first;
  const conversation = { ...loaded, state: replay(first.value, loaded.state) };
  const next = followUp?.(conversation, first.value);
  if (!next) return ok({ conversation, events: first.value });
  const second = decideWithFollowUp(conversation, next, context);
  return second.ok ? ok({ ...second.value, events: [...first.value, ...second.value.events] }) : second;
}
