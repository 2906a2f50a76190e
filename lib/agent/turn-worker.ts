import { randomUUID } from 'node:crypto';
import { addSeconds } from '@/lib/core/calendar';
import type { CommandOf } from '@/lib/core/commands';
import { changeOfMessage, ofType, replyIdOf, type TurnResult } from '@/lib/core/events';
import { asSystem, type Conversation } from '@/lib/runners/conversations';
import { CLAIM_SECONDS, Jobs } from '@/lib/runners/jobs';
import { answerTurn, type Ending } from './answer-turn';
import { compact } from './compaction';
import type { Preparer } from './preparation/preparer';
import type { Crew } from './subagent';
import { type Incoming, Turn } from './turn';
import { emitterFor } from './turn-events';

/** A message that has brought down this many processes is not tried again. */
const MOST_ATTEMPTS = 3;
const FAILED =
  'Sorry, something went wrong on our side while I was answering. Please check the panels, and say that again if it is missing.';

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
  readonly #running = new Map<string, { claim: string; since: number; abort: AbortController }>();

  constructor(private readonly options: WorkerOptions) {
    this.jobs = new Jobs(options.onError);
    options.conversations.onCommit((conversation) => {
      this.#dropIfLost(conversation);
      this.jobs.add(this.pickUp(conversation));
    });
  }

  claimOn(messageId: string, claim: string = randomUUID()): CommandOf<'claim-turn'> {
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
    this.#running.set(id, { claim, since: state.version, abort });
    const renew = () => this.#commit(id, this.claimOn(message.messageId, claim));
    const run = () => this.#run(conversation, message, claim, abort.signal);
    const forget = () => this.#running.get(id)?.claim === claim && this.#running.delete(id);
    this.jobs.add(this.jobs.whileClaimed(abort, renew, run).finally(forget));
  }

  /** Drops the model call of a turn that was stopped or taken over. A worker in another process finds out when it next renews. */
  #dropIfLost({ id, state }: Conversation): void {
    const running = this.#running.get(id);
    if (running && state.version > running.since && state.turns[0]?.claim?.id !== running.claim)
      running.abort.abort();
  }

  async #run(conversation: Conversation, message: Incoming, claim: string, signal: AbortSignal) {
    const { hosted, preparer, historyTokens, onError } = this.options;
    const { messageId } = message;
    const held = conversation.state.turns[0]?.claim;
    const startedAt = performance.now();
    const emit = emitterFor(this.options, {
      agent: 'concierge',
      conversationId: conversation.id,
      messageId,
      run: claim,
    });

    let turn: Turn | undefined;
    let ending: Ending | undefined;
    try {
      if ((held?.attempt ?? 1) <= MOST_ATTEMPTS) {
        turn = await Turn.open({
          crew: this.options,
          historyTokens,
          conversation,
          message,
          record: (scope, operations, options) =>
            this.options.conversations.commit(
              scope,
              { type: 'record', operations, turn: { messageId, claim } },
              options,
            ),
          preparer,
          signal,
        });
        ending = await answerTurn(turn, { hosted, signal, emit });
      }
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
    const {
      result = { outcome: 'failed', modelCalls: 0 } as const,
      reply = { replyId: replyIdOf(messageId), text: FAILED, question: conversation.state.question },
    } = ending ?? {};
    const text = message.text || result.outcome === 'completed' ? reply.text : '';
    let outcome: TurnResult['outcome'] | 'interrupted' = 'interrupted';
    try {
      const ended = await this.#commit(conversation.id, {
        type: 'end-turn',
        messageId,
        claim,
        result,
        reply: { ...reply, text },
      });
      // Off the path of the reply, and nothing is lost if it never runs.
      if (ended.ok && historyTokens)
        this.jobs.add(compact(this.options, ended.value.conversation, { budget: historyTokens, messageId }));
      if (ended.ok) outcome = ofType(ended.value.events, 'turn-ended')[0]?.outcome ?? outcome;
    } finally {
      const refusals = ofType(turn?.events ?? [], 'operation-refused').map(({ refusal }) => refusal);
      emit({ type: 'turn-finished', outcome, refusals, ms: Math.round(performance.now() - startedAt) });
    }
  }

  #commit(conversationId: string, command: CommandOf<'claim-turn' | 'end-turn'>) {
    const id = command.type === 'end-turn' ? replyIdOf(command.messageId) : undefined;
    return this.options.conversations.commit(asSystem(conversationId), command, {
      id,
      change: changeOfMessage(command.messageId),
    });
  }
}
