import { randomUUID } from 'node:crypto';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { Command } from '@/lib/core/commands';
import type { OpeningFact } from '@/lib/core/definition/definition';
import type { Workflow } from '@/lib/core/definition/workflow';
import type { Context } from '@/lib/core/draft';
import type { Event } from '@/lib/core/events';
import { ofType } from '@/lib/core/events';
import { replay } from '@/lib/core/evolve';
import type { Fault } from '@/lib/core/faults/events';
import { isBlocked, unopened } from '@/lib/core/faults/faults';
import type { ReadMention } from '@/lib/core/memory/redact';
import { SNAPSHOT_FORMAT } from '@/lib/core/state';
import type { Committed, Conversation, Scope } from '@/lib/store/conversation';
import { asSystem, NOT_FOUND } from '@/lib/store/conversation';
import { ERASED, Feed } from '@/lib/store/feed';
import { TRAVELER_PREFIX } from '@/lib/store/identifiers';
import { type Commit, isUnavailable, type Store } from '@/lib/store/store';
import { type Adopted, adoptionCommit, adoptsBefore, decideAdoption } from './adoption';
import type { ProcessContext } from './commits';
import type { CommitOptions } from './decide-commit';
import { type Asked, decideCommit } from './decide-commit';
import { withEarlierCopiesHidden } from './sealed-log';
import { firstCommit, type Opening, setUp } from './set-up';
import { type FaultReport, faultIn } from './workflow-calls';

/** Every conflict means that another commit landed, so this only stops a store that never accepts. */
const MAX_ATTEMPTS = 1000;

/** The one way in to the log: load, decide, append, and again on a conflict. */
export class Conversations {
  readonly store: Store;
  readonly feed: Feed;
  workflows: ReadonlyMap<string, Workflow> = new Map();
  readonly now: () => string;
  /** The language's way to tell what is being forgotten from the same words in another sense. */
  readonly readMention?: ReadMention;

  readonly #outlets: Context['outlets'];
  readonly #skim: Context['skim'];
  readonly #onFault?: (report: FaultReport) => void;
  readonly #onCommit: ((conversation: Conversation, events: readonly Event[]) => void)[] = [];

  constructor(
    options: {
      store: Store;
      workflows: readonly Workflow[];
      now?: () => string;
      readMention?: ReadMention;
      /** Hears once of each fault in a workflow's code, as it becomes a task. */
      onFault?: (report: FaultReport) => void;
    } & Pick<Context, 'outlets' | 'skim'>,
  ) {
    this.#outlets = options.outlets;
    this.#skim = options.skim;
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
    /** What a signed-in user's token vouches for. */
    verified?: readonly OpeningFact[];
  }): Promise<Result<Conversation>> {
    const defined = this.workflows.get(options.workflow);
    if (!defined) {
      return refused('unknown-target', `There is no workflow "${options.workflow}".`, this.workflows.keys());
    }
    const { id = randomUUID(), traveler = TRAVELER_PREFIX.anonymous + id, verified } = options;
    const existing = options.id === undefined ? undefined : await this.load(id);
    if (existing) return ok(existing);
    const beginning = await setUp(this.store, defined, { conversationId: id, traveler, verified }).catch(
      (error) => {
        const fault = faultIn(error);
        if (!fault) throw error;
        this.#onFault?.({ ...fault, workflow: defined.id, conversationId: id, stoppedStart: true });
      },
    );
    // Opening facts are read only once, so to start without them would be wrong for good.
    if (!beginning)
      return refused(
        'unavailable',
        `We can’t start your ${defined.noun}, because of a fault on our side. It has gone to our team.`,
      );
    const commit = firstCommit({ id, traveler, ...beginning }, this.#processContext(), options.opening);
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

  async commit(scope: Scope, command: Command, given: CommitOptions = {}): Promise<Result<Committed>> {
    const options = { ...given, change: given.change ?? given.id ?? randomUUID() };
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const result = await this.#attempt({ scope, command, options }, attempt === 0);
      if (result !== 'again') return result;
    }
    throw new Error(`The store reported ${MAX_ATTEMPTS} conflicts in a row.`);
  }

  async #attempt(asked: Asked, isFirst: boolean): Promise<Result<Committed> | 'again'> {
    const { scope, command, options } = asked;
    const assumed = isFirst && options.from && this.#isCurrent(options.from) ? options.from : undefined;
    const given = isFirst && options.loaded && this.#isCurrent(options.loaded) ? options.loaded : undefined;
    const loaded = assumed ?? given ?? (await this.load(scope.conversationId));
    if (!loaded) return NOT_FOUND;

    // A first try takes it on trust that its state is fresh and its command new. Only an append proves that.
    const isOnTrust = isFirst && ((assumed ?? given) !== undefined || options.id !== undefined);
    const repeat = !isOnTrust && (await this.#firstTimeOf(loaded, options.id));
    if (repeat) return ok(repeat);

    // What is being said answers the question on screen, so no other may be put first.
    const mayAdopt = !assumed && adoptsBefore(command, loaded);
    if (mayAdopt && (await this.#adopt(loaded, { mayAsk: false })) !== 'unchanged') return 'again';

    const { decided, commit, faults } = await decideCommit(this, loaded, asked, this.#processContext());
    const after = decided.ok ? decided.value.conversation : loaded;
    if (commit ? (await this.#append(commit, after)) === 'conflict' : isOnTrust) return 'again';

    // What fails on a state that is blocked is most likely a symptom, and would outlast its cause.
    if (!isBlocked(loaded.state) && !isBlocked(after.state)) await this.report(after, faults);
    return decided;
  }

  /** What a command with this key caused, if it has been here before. */
  async #firstTimeOf(loaded: Conversation, commandId?: string): Promise<Committed | undefined> {
    const events = commandId ? await this.store.log.readCommand(loaded.id, commandId) : undefined;
    return events && { conversation: (await this.load(loaded.id)) ?? loaded, events };
  }

  /** Makes a task of each fault in a workflow's code that is not one yet. */
  async report({ id, state }: Conversation, found: Fault[]): Promise<void> {
    const faults = unopened(state, found);
    if (faults.length > 0) await this.commit(asSystem(id), { type: 'report-faults', faults });
  }

  /** What adopting the present definition would do to a conversation. Nothing is saved. */
  async rehearse(conversation: Conversation, { mayAsk = true } = {}): Promise<Adopted> {
    return decideAdoption(this.store.log, conversation, { ...this.#processContext(), mayAsk });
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
  onCommit(listener: (conversation: Conversation, events: readonly Event[]) => void): void {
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

  async erase(id: string, options?: Pick<Commit, 'moreToErase'>): Promise<boolean> {
    const existed = await this.store.log.erase(id, options);
    this.feed.announce(id, ERASED);
    return existed;
  }

  #tellFaults({ conversationId, events, snapshot }: Commit): void {
    for (const { path, place, cause, message } of ofType(events, 'fault-opened'))
      this.#onFault?.({ workflow: snapshot.state.workflow, conversationId, path, place, cause, message });
  }

  #processContext(): ProcessContext {
    return { outlets: this.#outlets, skim: this.#skim, now: this.now() };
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
    const commit = adoptionCommit(loaded, adopted, this.now());
    return this.#append(
      await withEarlierCopiesHidden(this.store, commit, adopted, adopted.resealed),
      adopted.conversation,
    );
  }

  async #append(commit: Commit, conversation: Conversation): Promise<'committed' | 'conflict'> {
    if ((await this.store.log.append(commit)) === 'conflict') return 'conflict';
    this.#tellFaults(commit);
    this.feed.announce(conversation.id, conversation.state.version, commit);
    for (const listener of this.#onCommit) listener(conversation, commit.events);
    return 'committed';
  }
}
