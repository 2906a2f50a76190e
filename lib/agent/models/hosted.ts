import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV3, LanguageModelV3Middleware } from '@ai-sdk/provider';
import { defaultSettingsMiddleware, wrapLanguageModel } from 'ai';
import { effortOptions } from './effort';
import type { HostedModelChoice } from './model-choice';
import { patientFetch } from './patience';

export function hostedModel(choice: HostedModelChoice): LanguageModelV3 {
  const effort = defaultSettingsMiddleware({ settings: { providerOptions: effortOptions(choice) } });
  return wrapLanguageModel({ model: providersModel(choice), middleware: [effort, withoutBlankText] });
}

function providersModel({
  provider,
  modelId,
  apiKey,
  baseURL,
  timeoutSeconds,
}: HostedModelChoice): LanguageModelV3 {
  const access = { apiKey, baseURL, fetch: patientFetch(timeoutSeconds) };
  switch (provider) {
    case 'anthropic':
      return createAnthropic(access)(modelId);
    case 'openai':
      return createOpenAI(access)(modelId);
    case 'google':
      return createGoogleGenerativeAI(access)(modelId);
    case 'openai-compatible':
      return createOpenAICompatible({
        ...access,
        name: provider,
        baseURL: baseURL ?? '',
        includeUsage: true,
      })(modelId);
  }
}

/** Claude may write a blank line before a call, and refuses to be sent it back. Gemini's may carry a signature that it needs. */
const withoutBlankText: LanguageModelV3Middleware = {
  specificationVersion: 'v3',
  transformParams: async ({ params }) => ({
    ...params,
    prompt: params.prompt.flatMap((message) => {
      if (message.role !== 'assistant') return message;
      const content = message.content.filter(
        (part) => part.type !== 'text' || part.text.trim() || part.providerOptions?.google,
      );
      return content.length > 0 ? { ...message, content } : [];
    }),
  }),
};
