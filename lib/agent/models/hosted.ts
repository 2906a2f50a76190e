import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV3 } from '@ai-sdk/provider';
import { wrapLanguageModel } from 'ai';
import { patience } from './patience';

export interface HostedModelChoice {
  provider: 'anthropic' | 'openai' | 'google' | 'openai-compatible';
  modelId: string;
  apiKey?: string;
  baseURL?: string;
  /** How long it may be silent. */
  timeoutSeconds: number;
}

export function hostedModel(choice: HostedModelChoice): LanguageModelV3 {
  return wrapLanguageModel({ model: providersModel(choice), middleware: patience(choice.timeoutSeconds) });
}

function providersModel({ provider, modelId, apiKey, baseURL }: HostedModelChoice): LanguageModelV3 {
  switch (provider) {
    case 'anthropic':
      return createAnthropic({ apiKey, baseURL })(modelId);
    case 'openai':
      return createOpenAI({ apiKey, baseURL })(modelId);
    case 'google':
      return createGoogleGenerativeAI({ apiKey, baseURL })(modelId);
    case 'openai-compatible':
      return createOpenAICompatible({ name: provider, apiKey, baseURL: baseURL ?? '', includeUsage: true })(
        modelId,
      );
  }
}
