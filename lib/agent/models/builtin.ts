import type {
  LanguageModelV3,
  LanguageModelV3Content,
  LanguageModelV3GenerateResult,
} from '@ai-sdk/provider';
import { simulateStreamingMiddleware, wrapLanguageModel } from 'ai';
import { toRecordInput } from '@/lib/agent/tools/record-input';
import type { Turn } from '@/lib/agent/turn';
import { composeReply } from '@/lib/language/reply/compose';

const NO_TOKENS = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/**
 * The built-in model, for one turn. It goes through the same loop, tools and checks as a hosted
 * one, but is handed the typed definition and state, so it never parses a prompt.
 */
export function builtinModel(turn: Turn): LanguageModelV3 {
  let hasRecorded = turn.reading.operations.length === 0;

  function respond(): LanguageModelV3Content {
    if (hasRecorded) {
      const { scene, before, events, reading, lookups } = turn;
      return { type: 'text', text: composeReply({ scene, before, events, reading, lookups }) };
    }
    hasRecorded = true;
    const input = JSON.stringify(toRecordInput(turn.reading.operations));
    return { type: 'tool-call', toolCallId: 'record', toolName: 'record', input };
  }

  return wrapLanguageModel({
    middleware: simulateStreamingMiddleware(),
    model: {
      specificationVersion: 'v3',
      provider: 'throughline',
      modelId: 'builtin',
      supportedUrls: {},
      async doGenerate(): Promise<LanguageModelV3GenerateResult> {
        const content = respond();
        const unified = content.type === 'text' ? 'stop' : 'tool-calls';
        return {
          content: [content],
          finishReason: { unified, raw: unified },
          usage: NO_TOKENS,
          warnings: [],
        };
      },
      doStream: () => Promise.reject(new Error('The middleware streams what doGenerate returns.')),
    },
  });
}
