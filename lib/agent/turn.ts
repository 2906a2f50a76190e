import type { Operation, TurnClaim } from '@/lib/core/commands';
import { changeOfMessage, type Event, type EventOf } from '@/lib/core/events';
import { ok, type Result } from '@/lib/core/refusal';
import type { News } from '@/lib/core/requests';
import type { State } from '@/lib/core/state';
import { type Scene, sceneOf } from '@/lib/core/views/scene';
import { checkQuote } from '@/lib/language/check-quote';
import { type Lookup, lookUp } from '@/lib/language/guide-search';
import { interpret, type Reading } from '@/lib/language/interpret';
import type { Committed, Conversation, Conversations, Scope } from '@/lib/runners/conversations';
import type { Preparer } from './preparation/preparer';

const MOST_QUESTIONS = 3;

/** What a turn answers. Its text is empty where the server opened the turn, to tell news. */
export type Incoming = Pick<EventOf<'message-received'>, 'messageId' | 'text' | 'sentAt' | 'channel'>;

export interface TurnOptions {
  conversations: Conversations;
  /** As it stood when the turn was claimed. */
  conversation: Conversation;
  message: Incoming;
  claim: string;
  preparer?: Preparer;
  signal: AbortSignal;
}

/** One message being answered: what is known about it, and the only way a model writes. */
export class Turn {
  readonly conversations: Conversations;
  readonly conversationId: string;
  readonly message: Incoming;
  readonly before: State;
  readonly news: readonly News[];
  /** The built-in readers' view of the message. It picks the guide passages for every model. */
  readonly reading: Reading;
  lookups: Lookup[] = [];
  /** The state after this turn's latest write, on the day the message was sent. */
  scene: Scene;
  readonly #events = new Map<number, Event>();
  #round = '';

  constructor(private readonly options: TurnOptions) {
    const { conversations, conversation, message } = options;
    const [open] = conversation.state.turns;
    this.conversations = conversations;
    this.conversationId = conversation.id;
    this.message = message;
    this.before = conversation.state;
    this.news = open?.news ?? [];
    this.scene = sceneOf(conversation.workflow, conversation.state, message.sentAt);
    this.reading = interpret(message.text, this.scene, open ?? {});
  }

  /** All that this turn has written, with what preparation made of it. */
  get events(): Event[] {
    return [...this.#events.values()];
  }

  /** Catches up on preparation that a crash or application code left undone, and consults the guide. */
  async begin(): Promise<void> {
    await this.#take({ conversation: this.options.conversation, events: [] });
    const { questions, remarks } = this.reading;
    const queries = questions.guide.length > 0 ? questions.guide.slice(0, MOST_QUESTIONS) : [remarks];
    const { guide } = this.conversations.store;
    this.lookups = await Promise.all(queries.map((query) => lookUp(guide, this.scene.workflow.id, query)));
  }

  /** For a model that takes over. It inherits what the last one saved, and if that is nothing, not its refusals either. */
  startOver(): void {
    const own = this.events.filter(({ actor }) => actor.kind === 'model');
    if (own.some(({ type }) => type !== 'operation-refused' && type !== 'nothing-changed')) return;
    for (const { sequence } of own) this.#events.delete(sequence);
    this.#round = 'again-';
  }

  /** A turn that runs again gets back what its write of that name did the first time. */
  async write(name: string, operations: Operation[]): Promise<Result<Event[]>> {
    const { messageId, channel } = this.message;
    const scope: Scope = { conversationId: this.conversationId, actor: { kind: 'model' }, channel };
    const turn: TurnClaim = { messageId, claim: this.options.claim };
    const result = await this.conversations.commit(
      scope,
      { type: 'record', operations, turn },
      {
        id: `${this.#round}${name}:${messageId}`,
        change: changeOfMessage(messageId),
        checkQuote: (quoted) => checkQuote(this.scene.workflow, quoted),
      },
    );
    return result.ok ? ok(await this.#take(result.value)) : result;
  }

  async #take(committed: Committed): Promise<Event[]> {
    const { preparer, signal } = this.options;
    const { messageId, sentAt } = this.message;
    const occasion = { change: changeOfMessage(messageId), messageId, asOf: sentAt, signal };
    const prepared = await preparer?.run(committed.conversation, occasion);
    const { workflow, state } = (prepared ?? committed).conversation;
    if (state.version > this.scene.state.version) this.scene = sceneOf(workflow, state, sentAt);
    const events = [...committed.events, ...(prepared?.events ?? [])];
    for (const event of events) this.#events.set(event.sequence, event);
    return events;
  }
}
