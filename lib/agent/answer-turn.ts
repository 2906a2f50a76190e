import type { LanguageModelV3 } from '@ai-sdk/provider';
import { APICallError, RetryError } from 'ai';
import { type Reply, replyIdOf, type TurnResult } from '@/lib/core/events';
import { nextQuestion } from '@/lib/core/progress';
import { citationOf, clip } from '@/lib/core/prose';
import { isLostReply } from '@/lib/language/reply/compose';
import { OFFER } from '@/lib/language/reply/small-talk';
import { isUnavailable } from '@/lib/runners/store';
import { modelMessages } from './context/messages';
import { contextProviders, passagesIn } from './context/providers';
import { Snapshot } from './context/snapshot';
import { systemPrompt } from './context/system-prompt';
import { runLoop } from './model-loop';
import { builtinModel } from './models/builtin';
import { toolsFor } from './tools/tools';
import type { Turn } from './turn';
import type { Emit } from './turn-events';

export interface Ending {
  result: TurnResult;
  reply: Reply;
}

const cannotAnswer = (cause: string) =>
  `I can’t answer at the moment, because the model provider ${cause}. Your message is saved, and the buttons and panels still work.`;

/** Has the hosted model answer, if there is one. The built-in model takes over when it is down. */
export async function answerTurn(
  turn: Turn,
  options: { hosted?: LanguageModelV3; signal: AbortSignal; emit: Emit },
): Promise<Ending> {
  const { hosted, signal } = options;
  const result: TurnResult = { outcome: 'completed', modelCalls: 0 };
  const emit: Emit = (event) => {
    if (event.type === 'call-finished' || event.type === 'loop-failed') result.modelCalls++;
    const { inputTokens = 0, outputTokens = 0 } = event.type === 'call-finished' ? event.call.usage : {};
    result.tokens = (result.tokens ?? 0) + inputTokens + outputTokens || undefined;
    options.emit(event);
  };
  await turn.begin();

  if (hosted) {
    try {
      return { result, reply: replyOf(turn, await converse(hosted, { turn, signal, emit })) };
    } catch (error) {
      signal.throwIfAborted();
      if (isUnavailable(error)) throw error;
      emit({ type: 'loop-failed', error });
      // A wrong key or model name never mends itself, so a fallback would only hide it.
      const cause = wrongSettingIn(error);
      if (cause)
        return { result: { ...result, outcome: 'failed' }, reply: replyOf(turn, cannotAnswer(cause)) };
      result.tookOver = true;
      turn.startOver();
    }
  }
  return { result, reply: replyOf(turn, await converse(builtinModel(turn), { turn, signal, emit })) };
}

async function converse(
  model: LanguageModelV3,
  { turn, signal, emit }: { turn: Turn; signal: AbortSignal; emit: Emit },
): Promise<string> {
  const snapshot = new Snapshot(contextProviders);
  const { text } = await runLoop(model, {
    system: systemPrompt(turn.scene.workflow),
    messages: await modelMessages(turn, await snapshot.read(turn)),
    tools: toolsFor(turn, snapshot),
    signal,
    emit,
    tracer: turn.crew.tracer,
  });
  if (!text && turn.message.text) throw new Error('The model ended its turn without a reply.');
  return text;
}

function wrongSettingIn(error: unknown): string | undefined {
  const last = RetryError.isInstance(error) ? error.lastError : error;
  if (!APICallError.isInstance(last)) return undefined;
  if (last.statusCode === 404) return 'doesn’t have the model that this site asks for';
  // Gemini answers a bad key with 400.
  const isRefused =
    last.statusCode === 401 || last.statusCode === 403 || /API key not valid/.test(last.message);
  return isRefused ? 'refused this site’s API key' : undefined;
}

function replyOf({ message, scene, lookups }: Turn, text: string): Reply {
  const cited = passagesIn(lookups).filter(({ title }) => text.includes(citationOf(title)));
  return {
    replyId: replyIdOf(message.messageId),
    text,
    offer: text.includes(OFFER) ? clip(message.text, 1000) : undefined,
    isLost: isLostReply(text) || undefined,
    question: nextQuestion(scene.workflow, scene.state),
    pages: [...new Map(cited.map(({ slug, title }) => [slug, { slug, title }])).values()],
  };
}
