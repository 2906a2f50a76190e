import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3StreamPart,
} from '@ai-sdk/provider';
import type { RecordInput } from '@/lib/agent/tools/record-input';

const usage = {
  inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 1, text: 1, reasoning: 0 },
};

interface Script {
  /** The one tool call that it makes of a message. */
  record(message: string): RecordInput;
  words: readonly string[];
  /** The call takes as long as this does. */
  onCall?(call: LanguageModelV3CallOptions): unknown;
}

/** A hosted model that takes no time: it records, unless it is told that the message is saved, and then streams its words. */
export function instantModel({ record, words, onCall }: Script): LanguageModelV3 {
  return {
    specificationVersion: 'v3',
    provider: 'bench',
    modelId: 'instant',
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error('It only streams.')),
    async doStream(call) {
      await onCall?.(call);
      const last = call.prompt.at(-1);
      const sent = last?.role === 'user' && call.tools?.length ? last.content : [];
      const isSaved = sent.some((part) => part.type === 'text' && part.text.includes('</saved>'));
      const said = isSaved ? undefined : sent.at(-1);
      const parts: LanguageModelV3StreamPart[] =
        said?.type === 'text'
          ? [
              {
                type: 'tool-call',
                toolCallId: crypto.randomUUID(),
                toolName: 'record',
                input: JSON.stringify(record(said.text)),
              },
            ]
          : [
              { type: 'text-start', id: 't' },
              ...words.map((delta) => ({ type: 'text-delta', id: 't', delta }) as const),
              { type: 'text-end', id: 't' },
            ];
      const unified = said ? 'tool-calls' : 'stop';
      parts.push({ type: 'finish', finishReason: { unified, raw: unified }, usage });
      return {
        stream: new ReadableStream({
          start(controller) {
            for (const part of parts) controller.enqueue(part);
            controller.close();
          },
        }),
      };
    },
  };
}
