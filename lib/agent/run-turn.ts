import { changeOfMessage, ofType, refusalsIn, replyIdOf, type TurnResult } from '@/lib/core/events';
import { asSystem, type Committed, type Conversation } from '@/lib/runners/conversations';
import { isUnavailable } from '@/lib/runners/store';
import { answerTurn, type Ending } from './answer-turn';
import type { Preparer } from './preparation/preparer';
import type { Crew } from './subagent';
import { type Incoming, type Recorder, Turn } from './turn';
import { emitterFor } from './turn-events';

/** A turn that has been cut off this often goes to the built-in model, which is over in a moment. */
const MOST_HOSTED_RUNS = 3;
/** One that is cut off even then is taken to be what brings its process down. */
const MOST_RUNS = 6;
const FAILED = 'Sorry, something went wrong on our side while I was answering.';

export interface TurnCrew extends Crew {
  /** Preparation is off where there is none. */
  preparer?: Preparer;
  /** The size past which a history is compacted. Without it, the oldest turns are only left out. */
  historyTokens?: number;
}

interface Claimed {
  conversation: Conversation;
  message: Incoming;
  claim: string;
  abort: AbortController;
}

/** Answers a turn under its claim, and returns the commit that ends it. Undefined if the claim is lost first. */
export async function runTurn(
  crew: TurnCrew,
  { conversation, message, claim, abort }: Claimed,
): Promise<Committed | undefined> {
  const { conversations, hosted, preparer, historyTokens, onError } = crew;
  const { messageId, sequence } = message;
  const { signal } = abort;
  const run = conversation.state.turns[0]?.claim?.attempt ?? 1;
  const startedAt = performance.now();
  const emit = emitterFor(crew, {
    agent: 'concierge',
    conversationId: conversation.id,
    messageId,
    run: claim,
  });

  let turn: Turn | undefined;
  const answering = sequence === undefined ? undefined : { ...message, sequence };
  const record: Recorder = (scope, operations, options) =>
    conversations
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
      if (run <= MOST_RUNS) {
        turn = await Turn.open({ crew, historyTokens, conversation, message, record, preparer, signal });
        const isGivenUp = hosted && run > MOST_HOSTED_RUNS;
        ending = await answerTurn(turn, { hosted: isGivenUp ? undefined : hosted, signal, emit });
        if (isGivenUp) ending.result.tookOver = true;
      }
    } catch (error) {
      if (isUnavailable(error)) abort.abort(error);
      if (!signal.aborted) onError(error);
    }
    // Its claim lapses, and it runs again once the database is back.
    if (isUnavailable(signal.reason)) throw signal.reason;

    const { result, reply, news } = ending ?? failureOf(conversation, messageId);
    const text = message.text || result.outcome === 'completed' ? reply.text : '';
    const ended = await conversations.commit(
      asSystem(conversation.id),
      { type: 'end-turn', messageId, claim, result, reply: { ...reply, text }, news },
      { id: replyIdOf(messageId), change: changeOfMessage(messageId), from: turn?.conversation },
    );
    if (!ended.ok) return undefined;
    outcome = ofType(ended.value.events, 'turn-ended')[0]?.outcome ?? outcome;
    return ended.value;
  } finally {
    const refusals = refusalsIn(turn?.events ?? []);
    emit({ type: 'turn-finished', outcome, refusals, ms: Math.round(performance.now() - startedAt) });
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
