import { historyShown } from '@/lib/agent/context/messages';
import { readFiles } from '@/lib/agent/files/read-files';
import { type FaultKind, kindOfFault } from '@/lib/agent/models/provider-fault';
import { emitterFor } from '@/lib/agent/turn-events';
import type { TurnClaim } from '@/lib/core/commands';
import { changeOfMessage, ofType, refusalsIn, replyIdOf } from '@/lib/core/events';
import { asSystem, type Committed } from '@/lib/store/conversation';
import { isUnavailable } from '@/lib/store/store';
import { builtinReply } from './builtin-reply';
import { apology, cannotAnswer, type Ending, replyOf } from './ending';
import { hostedReply } from './hosted-reply';
import { isFromTraveler, readIncoming } from './incoming';
import { Meter } from './meter';
import { saveWhatIsRead } from './read-first';
import { recorderUnderClaim } from './recorder';
import { openTurn, type Turn } from './turn';
import type { TurnDependencies } from './turn-dependencies';
import { reportTrouble } from './waiting-for-team';

/** A turn that has been cut off this often goes to the built-in model, which is over in a moment. */
const MOST_HOSTED_RUNS = 3;
/** One that is cut off even then is taken to be what brings its process down. */
const MOST_RUNS = 6;

/** Whoever is setting a site up meets these at the first message, where a fallback would pass for success. */
const WRONG_SETTINGS: Partial<Record<FaultKind, string>> = {
  key: 'refused this site’s API key',
  model: 'doesn’t have the model that this site asks for',
};

/** What a turn shares with the worker that runs it. */
export interface TurnControl {
  abort: AbortController;
  /** Set by the turn: it has said or done something that a fresh start would repeat. */
  isFirm?: true;
  /** Set by the worker, where the traveler has ended the turn. */
  endedAs?: 'stopped' | 'joined';
}

/**
 * A turn's steps, from the commit that claimed it to the commit that ends it.
 * Undefined if the claim is lost first.
 */
export async function runTurn(
  dependencies: TurnDependencies,
  claimed: Committed,
  held: TurnClaim,
  control: TurnControl,
): Promise<Committed | undefined> {
  const { conversations, onError } = dependencies;
  const { id: conversationId, state } = claimed.conversation;
  const { messageId, claim } = held;
  const { abort } = control;
  const { signal } = abort;
  const standFirm = () => {
    control.isFirm = true;
  };
  const run = state.turns[0]?.claim?.attempt ?? 1;
  const startedAt = performance.now();

  // 1. Find the message.
  const message = await readIncoming(conversations, claimed, messageId);
  const meter = new Meter(
    emitterFor(dependencies, { agent: 'concierge', conversationId, messageId, run: claim }),
  );
  let turn: Turn | undefined;
  let ending = apology(state, messageId);
  let ended: Committed | undefined;
  try {
    try {
      if (run <= MOST_RUNS) {
        // 2. Read the guide and what is remembered, and carry that in.
        const record = recorderUnderClaim(conversations, held, message, abort);
        // The built-in model is handed the state, and reads no history.
        const historyTokens = dependencies.hosted && historyShown(dependencies.historyTokens);
        const job = { message, record, signal, standFirm, historyTokens, isBeforeReply: true };
        turn = await openTurn(dependencies, claimed.conversation, job);
        await turn.writer.catchUp();
        // 3. Put forward what its files give.
        if (message.files)
          await turn.writer.propose(held, await readFiles(turn, { mayUseModel: run <= MOST_HOSTED_RUNS }));
        // 4. Save what the readers are sure of.
        await saveWhatIsRead(turn, { isRerun: run > 1 });
        // 5. Have a model save the rest, and word the reply.
        ending = await answer(turn, run, meter);
      }
    } catch (error) {
      if (isUnavailable(error)) abort.abort(error);
      if (!signal.aborted) onError(error);
    }
    // Its claim lapses, and it runs again once the database is back.
    if (isUnavailable(signal.reason)) throw signal.reason;

    // 6. Save the reply. News needs no apology, as the core tells it however the turn ends.
    const result = { ...ending.result, ...meter.used };
    const text = isFromTraveler(message) || result.outcome === 'completed' ? ending.reply.text : '';
    const saved = await conversations.commit(
      asSystem(conversationId),
      { type: 'end-turn', ...held, result, reply: { ...ending.reply, text }, news: ending.news },
      { id: replyIdOf(messageId), change: changeOfMessage(messageId), from: turn?.writer.known.conversation },
    );
    ended = saved.ok ? saved.value : undefined;
    return ended;
  } finally {
    meter.emit({
      type: 'turn-finished',
      outcome: ofType(ended?.events ?? [], 'turn-ended')[0]?.outcome ?? control.endedAs ?? 'interrupted',
      refusals: refusalsIn(turn?.writer.known.events ?? []),
      ms: Math.round(performance.now() - startedAt),
    });
  }
}

/** The hosted model answers, if there is one. The built-in model takes over when it is down, or its reply won't do. */
async function answer(turn: Turn, run: number, meter: Meter): Promise<Ending> {
  const { hosted } = turn.dependencies;
  const builtin = async (why?: Pick<Ending['result'], 'tookOver' | 'reworded'>): Promise<Ending> => ({
    result: { outcome: 'completed', ...why },
    reply: await builtinReply(turn, meter.emit),
  });
  if (!hosted) return builtin();
  if (run > MOST_HOSTED_RUNS) return builtin({ tookOver: true });

  await turn.readings.of(turn.message);
  await reportTrouble(turn);
  try {
    const written = await hostedReply(hosted, turn, meter.emit);
    if (written) {
      const reply = replyOf(turn, written.reply, { isHosted: true });
      return { result: { outcome: 'completed' }, reply, news: written.news };
    }
  } catch (error) {
    turn.signal.throwIfAborted();
    if (isUnavailable(error)) throw error;
    meter.callFailed(error);
    const cause = WRONG_SETTINGS[kindOfFault(error)];
    return cause ? cannotAnswer(turn, cause) : builtin({ tookOver: true });
  }
  return builtin({ reworded: true });
}
