import type { LanguageModelV3 } from '@ai-sdk/provider';
import type { Reply, TurnResult } from '@/lib/core/events';
import { replyIdOf } from '@/lib/core/events';
import { beforeQuestion, clip } from '@/lib/core/prose';
import { nextQuestion } from '@/lib/core/questions';
import type { WordedReply } from '@/lib/language/language';
import { isUnavailable } from '@/lib/runners/store';
import { promptOf } from './context/prompt';
import { hostedReply } from './hosted-reply';
import { drewOnMemory } from './memory/drew-on-memory';
import { withNotes } from './memory/option-notes';
import { runLoop } from './model-loop';
import { builtinModel } from './models/builtin';
import { type FaultKind, kindOfFault, wasSkipped } from './models/provider-fault';
import type { Turn } from './turn';
import type { Emit } from './turn-events';

export interface Ending {
  result: TurnResult;
  reply: Reply;
  /** The turn's news in the traveler's language. */
  news?: string;
}

/** Whoever is setting a site up meets these at the first message, where a fallback would pass for success. */
const WRONG_SETTINGS: Partial<Record<FaultKind, string>> = {
  key: 'refused this site’s API key',
  model: 'doesn’t have the model that this site asks for',
};

const cannotAnswer = ({ scene }: Turn, cause: string) =>
  `I can’t answer at the moment, because the model provider ${cause}. Please send that again later.${scene.state.isRelayed ? '' : ' The buttons and panels still work.'}`;

/** Has the hosted model answer, if there is one. The built-in model takes over when it is down, or its reply won't do. */
export async function answerTurn(
  turn: Turn,
  options: { hosted?: LanguageModelV3; signal: AbortSignal; emit: Emit },
): Promise<Ending> {
  const { hosted, signal } = options;
  const result: TurnResult = { outcome: 'completed', modelCalls: 0 };
  const emit: Emit = (event) => {
    if (event.type === 'call-finished') result.modelCalls++;
    const { inputTokens = 0, outputTokens = 0 } = event.type === 'call-finished' ? event.call.usage : {};
    result.tokens = (result.tokens ?? 0) + inputTokens + outputTokens || undefined;
    options.emit(event);
  };
  await turn.begin();

  if (hosted) {
    try {
      const answer = await hostedReply(hosted, turn, { signal, emit });
      if (answer)
        return { result, reply: replyOf(turn, answer.reply, { isHosted: true }), news: answer.news };
      result.reworded = true;
    } catch (error) {
      signal.throwIfAborted();
      if (isUnavailable(error)) throw error;
      if (!wasSkipped(error)) result.modelCalls++;
      emit({ type: 'loop-failed', error });
      const cause = WRONG_SETTINGS[kindOfFault(error)];
      if (cause)
        return {
          result: { ...result, outcome: 'failed' },
          reply: replyOf(turn, { text: cannotAnswer(turn, cause) }),
        };
      result.tookOver = true;
    }
  }

  let worded: WordedReply = { text: '' };
  const model = builtinModel(turn, (reply) => {
    worded = reply;
  });
  const { text } = await runLoop(model, { ...(await promptOf(turn)), signal, emit });
  if (!text && turn.message.text) throw new Error('The model ended its turn without a reply.');
  return { result, reply: replyOf(turn, { ...worded, text }) };
}

function replyOf(
  turn: Turn,
  { offersPerson, pages = [], ...worded }: WordedReply,
  { isHosted = false } = {},
): Reply {
  const { message, scene } = turn;
  const text = beforeQuestion(
    withNotes(turn.crew.language, turn, turn.recollection.notes, worded),
    turn.afterwords,
  );
  return {
    ...worded,
    text,
    replyId: replyIdOf(message.messageId),
    drewOnMemory: drewOnMemory(turn, text, isHosted),
    offer: offersPerson ? clip(message.text, 1000) : undefined,
    question: nextQuestion(scene.workflow, scene.state),
    pages: [...new Map(pages.map(({ slug, title }) => [slug, { slug, title }])).values()],
  };
}
