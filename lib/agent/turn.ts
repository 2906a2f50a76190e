import { readableAnswers } from '@/lib/core/answers';
import type { Operation } from '@/lib/core/commands';
import type { ConversationInfo } from '@/lib/core/definition/agents';
import type { Answers } from '@/lib/core/definition/definition';
import { asText } from '@/lib/core/definition/guarded';
import { changeOfMessage, type Event, type EventOf, ofType, refusalsIn } from '@/lib/core/events';
import { withWholeText } from '@/lib/core/guests/proposals';
import type { Secrets } from '@/lib/core/guests/secrets';
import { eventsForGuest } from '@/lib/core/guests/withhold';
import { targetOf } from '@/lib/core/proposals';
import { ok, type Result } from '@/lib/core/refusal';
import type { News } from '@/lib/core/requests';
import type { State } from '@/lib/core/state';
import type { Scene } from '@/lib/core/views/scene';
import type { Lookup, Reading } from '@/lib/language/language';
import {
  asSystem,
  type CommitOptions,
  type Committed,
  type Conversation,
  type Conversations,
  type Scope,
} from '@/lib/runners/conversations';
import { sceneWithout, secretsFrom } from '@/lib/runners/guests';
import { callAndReport, faultIn } from '@/lib/runners/workflow-calls';
import { carryingOf } from './memory/carrying';
import { type Recollection, recollect } from './memory/recollection';
import type { Ticket } from './models/gate';
import type { Preparer } from './preparation/preparer';
import type { Crew } from './subagent';

const MOST_QUESTIONS = 3;
const MOST_PASSAGES = 12;
const CONTEXT_SECONDS = 5;

/** What a turn answers. Its text is empty where the server opened the turn, to tell news. */
export type Incoming = Pick<
  EventOf<'message-received'>,
  'messageId' | 'text' | 'sentAt' | 'channel' | 'actor'
> & { sequence?: number };

/** Commits a model's operations under what entitles it to write: its claim on a turn, or its place in a call. */
export type Recorder = (
  scope: Scope,
  operations: Operation[],
  options: CommitOptions,
) => Promise<Result<Committed>>;

interface TurnOptions {
  crew: Crew;
  historyTokens?: number;
  /** As it stood when the turn was claimed. */
  conversation: Conversation;
  message: Incoming;
  record: Recorder;
  preparer?: Preparer;
  signal: AbortSignal;
}

/** One message being answered: what is known about it, and the only way a model writes. */
export class Turn {
  crew: Crew;
  readonly conversations: Conversations;
  readonly conversationId: string;
  readonly traveler: string;
  readonly historyTokens?: number;
  readonly signal: AbortSignal;
  readonly ticket?: Ticket;
  readonly message: Incoming;
  readonly before: State;
  readonly news: readonly News[];
  lookups: Lookup[] = [];
  /** What the workflow's own providers say. It is read again after each write. */
  context: { name: string; text: string }[] = [];
  /** What the memory's tools have answered, for the built-in model to tell. */
  readonly recalled: string[] = [];
  /** What the memory's tools have to say themselves, beside any model's reply. It is Markdown. */
  readonly afterwords: string[] = [];
  /** The state after this turn's latest write, on the day the message was sent. */
  scene: Scene;
  readonly #events = new Map<number, Event>();
  readonly #failed = new Set<string>();
  #round = '';
  /** Set once a hosted model has been shown the history. */
  lastReply?: string;
  #isBuiltin = false;
  #reading?: Reading;
  readonly #read: () => Reading;
  /** As this turn last saw it. */
  conversation: Conversation;

  static async open(options: TurnOptions): Promise<Turn> {
    const { crew, conversation, message } = options;
    // News is told to the traveler too, so only a guest's own turn goes without.
    const reader = message.actor.kind === 'system' ? {} : message.actor;
    const secrets = await secretsFrom(reader, crew.conversations, conversation);
    return new Turn(options, await recollectFor(options), secrets);
  }

  private constructor(
    private readonly options: TurnOptions,
    public recollection: Recollection,
    /** In a guest's turn, what its scene, events and history leave out. */
    readonly secrets?: Secrets,
  ) {
    const { crew, conversation, message } = options;
    this.conversation = conversation;
    this.crew = crew;
    this.conversations = crew.conversations;
    this.conversationId = conversation.id;
    this.traveler = conversation.traveler;
    this.historyTokens = options.historyTokens;
    this.signal = options.signal;
    this.ticket = crew.gate?.ticketFor(conversation.traveler);
    this.message = message;
    this.scene = sceneWithout(secrets, conversation, message.sentAt);
    this.before = this.scene.state;
    this.news = this.#open?.news ?? [];
    const { scene } = this;
    this.#read = () =>
      crew.language.read(message.text, scene, {
        ...this.#open,
        pins: recollection.pins,
        facts: recollection.facts,
      });
  }

  /** The built-in readers' view of the message. It picks the guide passages for every model, and is costly. */
  get reading(): Reading {
    this.#reading ??= this.#read();
    return this.#reading;
  }

  get #open() {
    return this.before.turns.find(({ messageId }) => messageId === this.message.messageId);
  }

  /** All that this turn has written, with what preparation made of it. */
  get events(): Event[] {
    return [...this.#events.values()];
  }

  get info(): ConversationInfo<Answers> {
    const { workflow, state, today } = this.scene;
    return { conversationId: this.conversationId, answers: readableAnswers(workflow, state), today };
  }

  /** Catches up on memory and preparation that a crash or application code left undone, and consults the guide. */
  async begin(): Promise<void> {
    const { conversation } = this.options;
    await this.#take((await this.#carry()) ?? { conversation, events: [] });
    const hasGuide = (await this.conversations.store.guide.hasPassages?.(this.scene.workflow.id)) ?? true;
    if (hasGuide) this.lookups = await this.consultGuide(this.reading);
  }

  async #carry(): Promise<Committed | undefined> {
    const command = carryingOf(this.crew.language, this.scene, this.recollection);
    const carried = command && (await this.conversations.commit(asSystem(this.conversationId), command));
    return carried?.ok ? carried.value : undefined;
  }

  /** For after a memory has been changed or forgotten outside this turn's own writes. */
  async recollect(): Promise<void> {
    this.recollection = await recollectFor(this.options);
    const conversation =
      (await this.#carry())?.conversation ?? (await this.conversations.load(this.conversationId));
    if (conversation) await this.#take({ conversation, events: [] });
  }

  consultGuide({ questions, remarks }: Reading): Promise<Lookup[]> {
    const queries = questions.guide.length > 0 ? questions.guide.slice(0, MOST_QUESTIONS) : [remarks];
    const { guide } = this.conversations.store;
    return Promise.all(
      queries.map(async (query) => {
        const related = await guide.search(this.scene.workflow.id, query.terms, MOST_PASSAGES);
        return { related, answers: this.crew.language.answersAmong(related, query) };
      }),
    );
  }

  /** A provider that fails is left out, and is not waited for again in this turn. */
  async readContext(): Promise<void> {
    const providers = Object.entries(this.scene.workflow.context ?? {}).filter(
      ([name]) => !this.#failed.has(name),
    );
    const read = providers.map(async ([name, provide]) => {
      const provided = async () => asText(await provide(this.info)) ?? '';
      const text = await callAndReport(
        this.conversations,
        this.conversation,
        `context.${name}`,
        CONTEXT_SECONDS,
        provided,
      ).catch((error) => {
        if (!faultIn(error)) throw error;
        this.#failed.add(name);
        return '';
      });
      return { name, text };
    });
    this.context = (await Promise.all(read)).filter(({ text }) => text);
  }

  /**
   * Gives the turn to the built-in model, and returns what is left for it to write. It inherits what a
   * hosted model saved, and if that is nothing, not its refusals either. A disputed field is the traveler's to settle.
   */
  handToBuiltin(): Operation[] {
    this.crew = { ...this.crew, hosted: undefined };
    this.#isBuiltin = true;
    this.recalled.length = 0;
    const own = this.events.filter(({ actor }) => actor.kind === 'model');
    const contested = refusalsIn(own).flatMap(({ code, target }) =>
      code === 'contradicts-quote' ? target : [],
    );
    const idle = own.filter(({ type }) => type === 'operation-refused' || type === 'nothing-changed');
    const proposed = ofType(own, 'change-proposed');
    if (own.length > idle.length + proposed.length) return this.reading.operations;
    for (const { sequence } of idle) this.#events.delete(sequence);
    if (own.length > 0) this.#round = 'again-';
    const asked = proposed.map(({ operation }) => targetOf(operation));
    return this.reading.operations
      .filter((operation) => !asked.includes(targetOf(operation) ?? ''))
      .map((operation) =>
        contested.includes(targetOf(operation)) ? { ...operation, unsure: true } : operation,
      );
  }

  /** A turn that runs again gets back what its write of that name did the first time. */
  async write(name: string, operations: Operation[]): Promise<Result<Event[]>> {
    const {
      messageId,
      channel,
      actor: { isGuest },
    } = this.message;
    const { language } = this.crew;
    const scope: Scope = { conversationId: this.conversationId, actor: { kind: 'model', isGuest }, channel };
    const whole = operations.map((each) => withWholeText(this.scene.workflow, this.scene.state, each));
    const result = await this.options.record(scope, whole, {
      id: `${this.#round}${name}:${messageId}`,
      change: changeOfMessage(messageId),
      judge: (write) => language.judge({ ...write, lastReply: this.lastReply }),
      isBuiltin: this.#isBuiltin,
    });
    if (!result.ok) return result;
    return ok(await this.#take(result.value));
  }

  async #take(committed: Committed): Promise<Event[]> {
    const { preparer, signal } = this.options;
    const { messageId, sentAt } = this.message;
    const occasion = {
      change: changeOfMessage(messageId),
      messageId,
      asOf: sentAt,
      signal,
      ticket: this.ticket,
    };
    const prepared = await preparer?.run(committed.conversation, occasion);
    const { conversation } = prepared ?? committed;
    if (conversation.state.version > this.scene.state.version) {
      this.conversation = conversation;
      this.scene = sceneWithout(this.secrets, conversation, sentAt);
    }
    await this.readContext();
    const written = [...committed.events, ...(prepared?.events ?? [])];
    const events = eventsForGuest(conversation.workflow, written, this.secrets);
    for (const event of events) this.#events.set(event.sequence, event);
    return events;
  }
}

const recollectFor = ({ crew, conversation, message }: TurnOptions) =>
  recollect(crew.conversations, conversation, { isGuest: message.actor.isGuest, asOf: message.sentAt });
