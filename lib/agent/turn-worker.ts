import { randomUUID } from 'node:crypto';
import { addSeconds } from '@/lib/core/calendar';
import type { CommandOf } from '@/lib/core/commands';
import { changeOfMessage, ofType, refusalsIn, replyIdOf, type TurnResult } from '@/lib/core/events';
import { asSystem, type Committed, type Conversation } from '@/lib/runners/conversations';
import { CLAIM_SECONDS, Jobs } from '@/lib/runners/jobs';
import { isUnavailable } from '@/lib/runners/store';
import { answerTurn, type Ending } from './answer-turn';
import { compact } from './compaction';
import type { Preparer } from './preparation/preparer';
import type { Crew } from './subagent';
import { type Incoming, type Recorder, Turn } from './turn';
import { emitterFor } from './turn-events';

/** A message that has brought down this many processes is not tried again. */
const MOST_ATTEMPTS = 3;
const FAILED = 'Sorry, something went wrong on our side while I was answering.';

export interface WorkerOptions extends Crew {
  /** Preparation is off where there is none. */
  preparer?: Preparer;
  /** The size past which a history is compacted. Without it, the oldest turns are only left out. */
  historyTokens?: number;
}

/** Runs turns, detached from any request. Claims are in the log, so any number of workers can share it. */
export class TurnWorker {
  readonly jobs: Jobs;
  /** By conversation, the turn that this worker is running. */
  readonly #running = new Map<
    string,
    {
      messageId: string;
      claim: string;
      since: number;
      abort: AbortController;
      ended: Promise<Committed | undefined>;
    }
  >();

  constructor(private readonly options: WorkerOptions) {
    this.jobs = new Jobs(options.onError);
    options.conversations.onCommit((conversation) => {
      this.#dropIfLost(conversation);
      this.jobs.add(this.pickUp(conversation));
    });
  }

  claimOn(messageId: string, claim = randomUUID().slice(0, 13)): CommandOf<'claim-turn'> {
    return {
      type: 'claim-turn',
      messageId,
      claim,
      expiresAt: addSeconds(this.options.conversations.now(), CLAIM_SECONDS),
    };
  }

  /** Starts a conversation's oldest open turn, unless a live claim holds it. */
  async pickUp({ id, state }: Conversation): Promise<void> {
    const { conversations } = this.options;
    const [open] = state.turns;
    if (!open || this.jobs.isClosed || (open.claim && open.claim.expiresAt > conversations.now())) return;
    const { messageId } = open;
    const command = this.claimOn(messageId);
    const claimed = await this.#commit(id, command);
    if (!claimed.ok) return;
    const [received] = ofType(
      (await conversations.store.log.readCommand(id, changeOfMessage(messageId))) ?? [],
      'message-received',
    );
    // Whoever has the link may be reading the reply to news.
    const actor = { kind: 'system', isGuest: state.hasGuest } as const;
    const incoming = received ?? { messageId, text: '', sentAt: conversations.now(), channel: 'code', actor };
    this.start(claimed.value.conversation, incoming, command.claim);
  }

  start(conversation: Conversation, message: Incoming, claim: string): void {
    const abort = new AbortController();
    const { id, state } = conversation;
    const { messageId } = message;
    const renew = () => this.#commit(id, this.claimOn(messageId, claim));
    const ended = this.jobs.whileClaimed(abort, renew, () => this.#run(conversation, message, claim, abort));
    this.#running.set(id, {
      messageId,
      claim,
      since: state.version,
      abort,
      ended: ended.catch(() => undefined),
    });
    this.jobs.add(ended.finally(() => this.#running.get(id)?.claim === claim && this.#running.delete(id)));
  }

  /** The commit that ends a turn, if this worker is running the turn and gets to end it. */
  endOf(conversationId: string, messageId: string): Promise<Committed | undefined> | undefined {
    const running = this.#running.get(conversationId);
    return running?.messageId === messageId ? running.ended : undefined;
  }

  /** Drops the model call of a turn that was stopped or taken over. A worker in another process finds out when it next renews. */
  #dropIfLost({ id, state }: Conversation): void {
    const running = this.#running.get(id);
    if (running && state.version > running.since && state.turns[0]?.claim?.id !== running.claim)
      running.abort.abort();
  }

  async #run(
    conversation: Conversation,
    message: Incoming,
    claim: string,
    abort: AbortController,
  ): Promise<Committed | undefined> {
    const { hosted, preparer, historyTokens, onError } = this.options;
    const { messageId } = message;
    const { signal } = abort;
    const held = conversation.state.turns[0]?.claim;
    const startedAt = performance.now();
    const emit = emitterFor(this.options, {
      agent: 'concierge',
      conversationId: conversation.id,
      messageId,
      run: claim,
    });

    let turn: Turn | undefined;
    const { sequence } = message;
    const answering = sequence === undefined ? undefined : { ...message, sequence };
    const record: Recorder = (scope, operations, options) =>
      this.options.conversations
        .commit(
          scope,
          { type: 'record', operations, turn: { messageId, claim } },
          { ...options, answering, from: turn?.conversation },
        )
        .catch((error) => {
          // A model would be shown the error, and would reply with nothing saved.
          if (isUnavailable(error)) abort.abort(error);
          throw error;
        });

    let ending: Ending | undefined;
    let outcome: TurnResult['outcome'] | 'interrupted' = 'interrupted';
    try {
      try {
        if ((held?.attempt ?? 1) <= MOST_ATTEMPTS) {
          turn = await Turn.open({
            crew: this.options,
            historyTokens,
            conversation,
            message,
            record,
            preparer,
            signal,
          });
          ending = await answerTurn(turn, { hosted, signal, emit });
        }
      } catch (error) {
        if (isUnavailable(error)) abort.abort(error);
        if (!signal.aborted) onError(error);
      }
      // Its claim lapses, and it runs again once the database is back.
      if (isUnavailable(signal.reason)) throw signal.reason;

      const { result, reply, news } = ending ?? failureOf(conversation, messageId);
      const text = message.text || result.outcome === 'completed' ? reply.text : '';
      const ended = await this.#commit(
        conversation.id,
        { type: 'end-turn', messageId, claim, result, reply: { ...reply, text }, news },
        turn?.conversation,
      );
      if (!ended.ok) return undefined;
      // Off the path of the reply, and nothing is lost if it never runs.
      if (historyTokens)
        this.jobs.add(compact(this.options, ended.value.conversation, { budget: historyTokens, messageId }));
      outcome = ofType(ended.value.events, 'turn-ended')[0]?.outcome ?? outcome;
      return ended.value;
    } finally {
      const refusals = refusalsIn(turn?.events ?? []);
      emit({ type: 'turn-finished', outcome, refusals, ms: Math.round(performance.now() - startedAt) });
    }
  }

  #commit(conversationId: string, command: CommandOf<'claim-turn' | 'end-turn'>, from?: Conversation) {
    const id = command.type === 'end-turn' ? replyIdOf(command.messageId) : undefined;
    return this.options.conversations.commit(asSystem(conversationId), command, {
      id,
      change: changeOfMessage(command.messageId),
      from,
    });
  }
}

const failureOf = ({ state }: Conversation, messageId: string): Ending => ({
  result: { outcome: 'failed', modelCalls: 0 },
  reply: {
    replyId: replyIdOf(messageId),
    text: `${FAILED} ${state.isRelayed ? 'Please say that again.' : 'Please check the panels, and say that again if it is missing.'}`,
    question: state.question,
  },
});
