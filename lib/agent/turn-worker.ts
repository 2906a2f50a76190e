import { randomUUID } from 'node:crypto';
import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { CommandOf } from '@/lib/core/commands';
import { changeOfMessage, type EventOf, ofType, replyIdOf } from '@/lib/core/events';
import type { Conversation, Conversations, Scope } from '@/lib/runners/conversations';
import { answerTurn, type Ending } from './answer-turn';
import { Turn } from './turn';
import type { Subscriber, TurnEventBody } from './turn-events';

/** How long a dead process's turn waits. A live one renews its claim three times as often. */
const CLAIM_MS = 7500;
/** A message that has brought down this many processes is not tried again. */
const MOST_ATTEMPTS = 3;
const FAILED =
  'Sorry, something went wrong on our side while I was answering. Please check the panels, and say that again if it is missing.';

export interface WorkerOptions {
  conversations: Conversations;
  /** The built-in model answers where there is none. */
  hosted?: LanguageModelV3;
  subscribers: readonly Subscriber[];
  /** For faults that no caller is waiting on. */
  onError: (error: unknown) => void;
}

/** Runs turns, detached from any request. Claims are in the log, so any number of workers can share it. */
export class TurnWorker {
  readonly #running = new Map<string, { abort: AbortController; done: Promise<void> }>();
  #isClosed = false;

  constructor(private readonly options: WorkerOptions) {}

  claimOn(messageId: string, claim: string = randomUUID()): CommandOf<'claim-turn'> {
    const expiresAt = new Date(Date.parse(this.options.conversations.now()) + CLAIM_MS).toISOString();
    return { type: 'claim-turn', messageId, claim, expiresAt };
  }

  /** Starts a conversation's oldest open turn, unless a live claim holds it. */
  async pickUp({ id, state }: Conversation): Promise<void> {
    const [open] = state.turns;
    if (!open || this.#isClosed) return;
    const command = this.claimOn(open.messageId);
    const claimed = await this.#commit(id, command);
    if (!claimed.ok) return;
    const received = await this.options.conversations.store.log.readCommand(
      id,
      changeOfMessage(open.messageId),
    );
    const [message] = ofType(received ?? [], 'message-received');
    if (message) this.start(claimed.value.conversation, message, command.claim);
  }

  start(conversation: Conversation, message: EventOf<'message-received'>, claim: string): void {
    const abort = new AbortController();
    const renew = async () => {
      const renewed = await this.#commit(conversation.id, this.claimOn(message.messageId, claim));
      if (!renewed.ok) abort.abort();
    };
    const renewal = setInterval(() => renew().catch(this.options.onError), CLAIM_MS / 3);
    const done = this.#run(conversation, message, claim, abort.signal)
      .catch(this.options.onError)
      .finally(() => {
        clearInterval(renewal);
        this.#running.delete(claim);
      });
    this.#running.set(claim, { abort, done });
  }

  /** Drops the model call at once. A worker in another process finds out when it next renews. */
  abort(claim: string): void {
    this.#running.get(claim)?.abort.abort();
  }

  /** Takes no more turns, and waits for those under way. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  async #run(
    conversation: Conversation,
    message: EventOf<'message-received'>,
    claim: string,
    signal: AbortSignal,
  ) {
    const { conversations, hosted, subscribers, onError } = this.options;
    const { messageId } = message;
    const startedAt = performance.now();
    const emit = (body: TurnEventBody) => {
      const event = { ...body, conversationId: conversation.id, messageId, claim };
      for (const subscriber of subscribers) (async () => subscriber(event))().catch(onError);
    };

    let turn: Turn | undefined;
    let ending: Ending = {
      result: { outcome: 'failed', modelCalls: 0 },
      reply: { replyId: replyIdOf(messageId), text: FAILED, question: conversation.state.question },
    };
    try {
      if ((conversation.state.turns[0]?.claim?.attempt ?? 1) <= MOST_ATTEMPTS) {
        turn = new Turn({ conversations, conversation, message, claim });
        ending = await answerTurn(turn, { hosted, signal, emit });
      }
    } catch (error) {
      if (!signal.aborted) onError(error);
    }

    let outcome: (TurnEventBody & { type: 'turn-finished' })['outcome'] = 'interrupted';
    try {
      const ended = await this.#commit(conversation.id, { type: 'end-turn', messageId, claim, ...ending });
      if (!ended.ok) return;
      const [end] = ofType(ended.value.events, 'turn-ended');
      outcome = end?.outcome ?? outcome;
      await this.pickUp(ended.value.conversation);
    } finally {
      const refusals = ofType(turn?.events ?? [], 'operation-refused').map(({ refusal }) => refusal);
      emit({ type: 'turn-finished', outcome, refusals, ms: Math.round(performance.now() - startedAt) });
    }
  }

  #commit(conversationId: string, command: CommandOf<'claim-turn' | 'end-turn'>) {
    const scope: Scope = { conversationId, actor: { kind: 'system' }, channel: 'code' };
    const id = command.type === 'end-turn' ? replyIdOf(command.messageId) : undefined;
    return this.options.conversations.commit(scope, command, {
      id,
      change: changeOfMessage(command.messageId),
    });
  }
}
