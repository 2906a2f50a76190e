import type { LanguageModelV3, LanguageModelV3Content } from '@ai-sdk/provider';

const PROVIDER = 'throughline';
const NO_TOKENS = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

export type ToolCalls = [tool: string, input: object][];

/** An AI SDK language model whose answers come from a function: some text, or some tool calls. */
export function localModel(respond: () => string | ToolCalls | Promise<string | ToolCalls>): LanguageModelV3 {
  return {
    specificationVersion: 'v3',
    provider: PROVIDER,
    modelId: 'builtin',
    supportedUrls: {},
    async doGenerate() {
      const response = await respond();
      const unified = typeof response === 'string' ? 'stop' : 'tool-calls';
      return {
        content: contentOf(response),
        finishReason: { unified, raw: unified },
        usage: NO_TOKENS,
        warnings: [],
      };
    },
    doStream: () => Promise.reject(new Error('A local model answers all at once.')),
  };
}

export const isLocal = ({ provider }: LanguageModelV3) => provider === PROVIDER;

function contentOf(response: string | ToolCalls): LanguageModelV3Content[] {
  if (typeof response === 'string') return [{ type: 'text', text: response }];
  return response.map(([toolName, input], index) => ({
    type: 'tool-call',
    toolCallId: `${toolName}-${index}`,
    toolName,
    input: JSON.stringify(input),
  }));
}

/** A local model that takes one step of a plan with each call. */
export const plannedModel = (plan: Generator<ToolCalls, string>) => localModel(() => plan.next().value);
