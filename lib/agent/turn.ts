import type { Operation, TurnClaim } from '@/lib/core/commands';
import { changeOfMessage, type Event, type EventOf } from '@/lib/core/events';
import { ok, type Result } from '@/lib/core/refusal';
import type { State } from '@/lib/core/state';
import { type Scene, sceneOf } from '@/lib/core/views/scene';
import { checkQuote } from '@/lib/language/check-quote';
import { type Lookup, lookUp } from '@/lib/language/guide-search';
import { interpret, type Reading } from '@/lib/language/interpret';
import type { Conversation, Conversations, Scope } from '@/lib/runners/conversations';

export interface TurnOptions {
  conversations: Conversations;
  /** As it stood when the turn was claimed. */
  conversation: Conversation;
  message: EventOf<'message-received'>;
  claim: string;
}

/** One message being answered: what is known about it, and the only way a model writes. */
export class Turn {
  readonly conversations: Conversations;
  readonly conversationId: string;
  readonly message: EventOf<'message-received'>;
  readonly claim: TurnClaim;
  readonly before: State;
  /** The built-in readers' view of the message. It picks the guide passages for every model. */
  readonly reading: Reading;
  lookups: Lookup[] = [];
  /** The state after this turn's latest write, on the day the message was sent. */
  scene: Scene;
  readonly #writes = new Map<number, readonly Event[]>();

  constructor({ conversations, conversation, message, claim }: TurnOptions) {
    this.conversations = conversations;
    this.conversationId = conversation.id;
    this.message = message;
    this.claim = { messageId: message.messageId, claim };
    this.before = conversation.state;
    this.scene = sceneOf(conversation.workflow, conversation.state, message.sentAt);
    this.reading = interpret(message.text, this.scene, conversation.state.turns[0]?.answering);
  }

  /** All that this turn has written. */
  get events(): Event[] {
    return [...this.#writes.values()].flat();
  }

  async consultGuide(): Promise<void> {
    const { questions, remarks } = this.reading;
    const queries = questions.guide.length > 0 ? questions.guide.slice(0, MOST_QUESTIONS) : [remarks];
    const { guide } = this.conversations.store;
    this.lookups = await Promise.all(queries.map((query) => lookUp(guide, this.scene.workflow.id, query)));
  }

  /** A turn that runs again gets back what its write of that number did the first time. */
  async write(number: number, operations: Operation[]): Promise<Result<readonly Event[]>> {
    const { messageId, channel, sentAt } = this.message;
    const { workflow } = this.scene;
    const scope: Scope = { conversationId: this.conversationId, actor: { kind: 'model' }, channel };
    const result = await this.conversations.commit(
      scope,
      { type: 'record', operations, basedOn: this.before.version, turn: this.claim },
      {
        id: `write:${number}:${messageId}`,
        change: changeOfMessage(messageId),
        checkQuote: (quoted) => checkQuote(workflow, quoted),
      },
    );
    if (!result.ok) return result;
    const { conversation, events } = result.value;
    if (conversation.state.version > this.scene.state.version) {
      this.scene = sceneOf(workflow, conversation.state, sentAt);
    }
    this.#writes.set(number, events);
    return ok(events);
  }
}

const MOST_QUESTIONS = 3;
