import { randomBytes, randomUUID } from 'node:crypto';
import { blot, type Wording } from '@/lib/core/blot';
import type { Command, Operation } from '@/lib/core/commands';
import { decide } from '@/lib/core/decide/decide';
import type { Context } from '@/lib/core/decide/draft';
import type { Workflow } from '@/lib/core/definition/workflow';
import { dueAtOf } from '@/lib/core/effects';
import type { Actor, Channel, Event } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import { ok, type Refusal, type Result, refused } from '@/lib/core/refusal';
import { emptyState, SNAPSHOT_FORMAT, type State } from '@/lib/core/state';
import { readsFor } from './command-reads';
import { indexChanges, wordsAfresh } from './desk-index';
import { ERASED, Feed } from './feed';
import { memoryChanges } from './memory-changes';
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
}

export interface CommitOptions extends Pick<Context, 'checkQuote'> {
  /** An idempotency key. A repeat changes nothing and returns the events of the first time. */
  id?: string;
  /** Joins several commits into one unit of undo. The id by default. */
  change?: string;
  /** The conversation as last seen. The first try is decided on it with no read, and the append finds out if it is stale. */
  from?: Conversation;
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
    return { ...record, workflow: state.setup ? workflow.resolve(state.setup) : workflow, state };
  }

  async commit(scope: Scope, command: Command, options: CommitOptions = {}): Promise<Result<Committed>> {
    const { conversationId, actor, channel } = scope;
    const { id: commandId, change = commandId ?? randomUUID(), checkQuote, followUp, veto } = options;
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const assumed = attempt === 0 ? options.from : undefined;
      const stored = assumed ?? (await this.load(conversationId));
      if (!stored) return NOT_FOUND;
      const blotted = command.type === 'forget' ? await this.#blotted(stored, command.wording) : undefined;
      const loaded = blotted ? { ...stored, state: replay(blotted.log) } : stored;
      const earlier = !assumed && commandId && (await this.store.log.readCommand(conversationId, commandId));
      if (earlier) return ok({ conversation: (await this.load(conversationId)) ?? loaded, events: earlier });

      const reads = await readsFor(this.store.log, loaded, actor, command);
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
        // With nothing to append, nothing would show that the assumed state is stale.
        if (assumed) continue;
        return objection ? { ok: false, refusal: objection } : decided;
      }

      const { conversation } = decided.value;
      if (
        (await this.store.log.append({
          ...commitOf(loaded, decided.value, context.now, blotted),
          commandId,
        })) === 'committed'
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

type Blotted = Record<'log' | 'rewrites', Event[]>;

function commitOf(
  before: Conversation,
  { conversation, events }: Committed,
  now: string,
  blotted?: Blotted,
): Commit {
  const { id, workflow, state } = conversation;
  return {
    conversationId: id,
    events,
    snapshot: { format: SNAPSHOT_FORMAT, state },
    dueAt: dueAtOf(state, now),
    index: {
      ...indexChanges(id, workflow, before.state, state, events),
      ...(blotted && wordsAfresh(id, workflow, state, blotted.log)),
    },
    memory: memoryChanges(before, events),
    rewrites: blotted?.rewrites,
  };
}

type Step = [Command, Context];

/** Decides each command on the state that the one before it leaves. One refusal refuses them all. */
function decideAll(
  conversation: Conversation,
  steps: Step[],
  events: readonly Event[] = [],
): Result<Committed> {
  const [step, ...rest] = steps;
  if (!step) return ok({ conversation, events });
  const decided = decide(conversation.state, ...step);
  if (!decided.ok) return decided;
  return decideAll({ ...conversation, state: replay(decided.value, conversation.state) }, rest, [
    ...events,
    ...decided.value,
  ]);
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
