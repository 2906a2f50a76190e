import type { SharedV3ProviderOptions } from '@ai-sdk/provider';
import type { HostedModelChoice } from './model-choice';

/** The models that are known to take an effort. Most others refuse the whole request. */
const TAKES_EFFORT = {
  anthropic: /claude-(opus-4-[5-9]|sonnet-4-[6-9]|[a-z]+-[5-9])/,
  openai: /^(o[34]|gpt-[5-9])(?!.*-(pro|chat|deep))/,
  google: /gemini-[3-9]/,
  'openai-compatible': undefined,
};

/** A traveler waits while a model thinks, and reading a message needs little thought. */
export function effortOptions({
  provider,
  modelId,
  effort: chosen,
}: HostedModelChoice): SharedV3ProviderOptions {
  const effort = chosen ?? (TAKES_EFFORT[provider]?.test(modelId) ? 'low' : 'default');
  if (effort === 'default') return {};
  switch (provider) {
    case 'anthropic':
      return { anthropic: { effort } };
    case 'openai':
      return { openai: { reasoningEffort: effort } };
    case 'google':
      return { google: { thinkingConfig: { thinkingLevel: effort } } };
    case 'openai-compatible':
      return { openaiCompatible: { reasoningEffort: effort } };
  }
}
