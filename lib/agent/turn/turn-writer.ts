import { readHistory } from '@/lib/agent/context/messages';
import { carryingOf } from '@/lib/agent/memory/carrying';
import { recollect } from '@/lib/agent/memory/recollection';
import type { Ticket } from '@/lib/agent/models/gate';
import { ok, type Result } from '@/lib/core/base/refusal';
import type { FileFindings, TurnClaim } from '@/lib/core/commands';
import { changeOfMessage, type Event } from '@/lib/core/events';
import { withWholeText } from '@/lib/core/guests/proposals';
import { eventsForGuest } from '@/lib/core/guests/withhold';
import type { Operation } from '@/lib/core/operations';
import { asSystem, type Committed, type Conversation, type Scope } from '@/lib/store/conversation';
import { sceneWithout, secretsFrom } from '@/lib/store/guests';
import { type Incoming, readPrevious } from './incoming';
import type { Known } from './known';
import { isAmong } from './known';
import type { Recorder } from './recorder';
import type { TurnDependencies } from './turn-dependencies';
import { WorkflowContext } from './workflow-context';

/** Which model is writing. */
export interface Author {
  isBuiltin?: boolean;
  /** It follows a hosted model that has used up the names of this turn's writes. */
  isSecond?: boolean;
  /** The last reply that a hosted model was shown, which the traveler's words may answer. */
  lastReply?: string;
}

export interface Job {
  message: Incoming;
  record: Recorder;
  signal: AbortSignal;
  ticket?: Ticket;
  /** Preparation that the reply doesn't need is then left for afterwards. */
  isBeforeReply?: boolean;
  /** How much of the history to read, if any. */
  historyTokens?: number;
}

type Dependencies = Pick<TurnDependencies, 'conversations' | 'language' | 'preparer'>;

/** The only way a model writes, and the only part of a turn that changes. Preparation follows each write. */
export class TurnWriter {
  #known: Known;
  readonly #context: WorkflowContext;

  static async open(dependencies: Dependencies, conversation: Conversation, job: Job): Promise<TurnWriter> {
    const { conversations } = dependencies;
    const { actor, sentAt } = job.message;
    // News is told to the traveler too, so only a guest's own turn goes without.
    const secrets = await secretsFrom(actor.kind === 'system' ? {} : actor, conversations, conversation);
    const scene = sceneWithout(secrets, conversation, sentAt);
    // Asked together, these share a trip to a database server.
    const [recollection, history, previous] = await Promise.all([
      recollect(conversations, conversation, { isGuest: actor.isGuest, asOf: sentAt }),
      job.historyTokens ? readHistory(conversations, conversation.id, scene, job.historyTokens, secrets) : [],
      readPrevious(conversations, conversation.id, job.message),
    ]);
    const events = eventsForGuest(conversation.workflow, job.message.followed ?? [], secrets);
    return new TurnWriter(dependencies, job, {
      conversation,
      scene,
      secrets,
      recollection,
      context: [],
      history,
      previous,
      events,
      early: events,
      readFirst: [],
    });
  }

  private constructor(
    private readonly dependencies: Dependencies,
    private readonly job: Job,
    known: Known,
  ) {
    this.#known = known;
    this.#context = new WorkflowContext(dependencies.conversations);
  }

  get known(): Known {
    return this.#known;
  }

  /** A turn that runs again gets back what its write of that name did the first time. */
  write(author: Author, name: string, operations: Operation[]): Promise<Result<Event[]>> {
    return this.#write(
      author,
      `${author.isSecond ? 'again-' : ''}${name}:${this.job.message.messageId}`,
      operations,
    );
  }

  /** Saves a message as the readers have read it. Each is saved so once, as a change of its own, whichever turn answers it. */
  async writeAsRead({ messageId }: Incoming, operations: Operation[]): Promise<void> {
    const written = await this.#write({ isBuiltin: true }, `read:${messageId}`, operations, messageId);
    if (written.ok) this.#noteAsRead(messageId, written.value);
  }

  /** Finds out whether a turn that was cut off, or gave way, has saved a message so. Its words may read otherwise by now. */
  async recallAsRead({ messageId }: Incoming): Promise<void> {
    const { conversation } = this.#known;
    const events = await this.dependencies.conversations.store.log.readCommand(
      conversation.id,
      `read:${messageId}`,
    );
    if (!events) return;
    const untold = events.filter((event) => !isAmong(this.#known.early, event));
    this.#noteAsRead(messageId, events, await this.#take({ conversation, events: untold }));
  }

  #noteAsRead(messageId: string, events: readonly Event[], untold = events): void {
    const { early, readFirst } = this.#known;
    this.#learn({ early: [...early, ...untold], readFirst: [...readFirst, { messageId, events }] });
  }

  async #write(
    author: Author,
    id: string,
    operations: Operation[],
    messageId = this.job.message.messageId,
  ): Promise<Result<Event[]>> {
    const { channel, actor } = this.job.message;
    const { conversation, scene } = this.#known;
    const scope: Scope = {
      conversationId: conversation.id,
      actor: { kind: 'model', isGuest: actor.isGuest },
      channel,
    };
    const whole = operations.map((each) => withWholeText(scene.workflow, scene.state, each));
    const result = await this.job.record(scope, whole, {
      id,
      change: changeOfMessage(messageId),
      from: conversation,
      judge: (write) => this.dependencies.language.judge({ ...write, lastReply: author.lastReply }),
      isBuiltin: author.isBuiltin,
    });
    return result.ok ? ok(await this.#take(result.value)) : result;
  }

  /** Puts what was read from files to the traveler. */
  async propose(turn: TurnClaim, files: FileFindings[]): Promise<void> {
    const { messageId, channel, actor } = this.job.message;
    if (files.length === 0) return;
    const result = await this.dependencies.conversations.commit(
      {
        conversationId: this.#known.conversation.id,
        actor: { kind: 'agent', id: 'reader', isGuest: actor.isGuest },
        channel,
      },
      { type: 'read-files', turn, files },
      { change: changeOfMessage(messageId) },
    );
    if (result.ok) await this.#take(result.value);
  }

  /** Carries in what is remembered, and does any preparation that a crash or application code left undone. */
  async catchUp(): Promise<void> {
    await this.#take((await this.#carry()) ?? { conversation: this.#known.conversation, events: [] });
  }

  /** For after a memory has been changed or forgotten. */
  async recollect(): Promise<void> {
    const { conversations } = this.dependencies;
    const { actor, sentAt } = this.job.message;
    const seen = this.#known.conversation;
    this.#learn({
      recollection: await recollect(conversations, seen, { isGuest: actor.isGuest, asOf: sentAt }),
    });
    const conversation = (await this.#carry())?.conversation ?? (await conversations.load(seen.id));
    if (conversation) await this.#take({ conversation, events: [] });
  }

  async readContext(): Promise<void> {
    this.#learn({ context: await this.#context.read(this.#known) });
  }

  /** They stay in the log, but the reply is not about them. */
  overlook(events: readonly Event[]): void {
    this.#learn({ events: this.#known.events.filter((event) => !events.includes(event)) });
  }

  async #carry(): Promise<Committed | undefined> {
    const { conversations, language } = this.dependencies;
    const { conversation, scene, recollection } = this.#known;
    const command = carryingOf(language, scene, recollection);
    const carried = command && (await conversations.commit(asSystem(conversation.id), command));
    return carried?.ok ? carried.value : undefined;
  }

  async #take(committed: Committed): Promise<Event[]> {
    const {
      message: { messageId, sentAt },
      signal,
      ticket,
    } = this.job;
    const { secrets } = this.#known;
    const occasion = {
      change: changeOfMessage(messageId),
      messageId,
      asOf: sentAt,
      signal,
      ticket,
      isBeforeReply: this.job.isBeforeReply,
    };
    const prepared = await this.dependencies.preparer?.run(committed.conversation, occasion);
    const { conversation } = prepared ?? committed;
    if (conversation.state.version > this.#known.scene.state.version)
      this.#learn({ conversation, scene: sceneWithout(secrets, conversation, sentAt) });
    await this.readContext();

    const written = [...committed.events, ...(prepared?.events ?? [])];
    const events = eventsForGuest(conversation.workflow, written, secrets);
    const bySequence = new Map([...this.#known.events, ...events].map((event) => [event.sequence, event]));
    this.#learn({ events: [...bySequence.values()] });
    return events;
  }

  #learn(changes: Partial<Known>): void {
    this.#known = { ...this.#known, ...changes };
  }
}
