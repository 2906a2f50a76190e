import { z } from 'zod';
import type { HostedModelChoice } from '@/lib/agent/models/model-choice';
import { EFFORTS } from '@/lib/agent/models/model-choice';
import { listOf } from '@/lib/core/base/prose';
import { type Environment, parse, secret, webAddress } from './variables';

/** In order of preference, where several keys are set. */
const PROVIDERS = {
  anthropic: { key: 'ANTHROPIC_API_KEY', url: 'ANTHROPIC_BASE_URL', model: 'claude-sonnet-5-5' },
  openai: { key: 'OPENAI_API_KEY', url: 'OPENAI_BASE_URL', model: 'gpt-6.1-terra' },
  google: {
    key: 'GOOGLE_GENERATIVE_AI_API_KEY',
    url: 'GOOGLE_GENERATIVE_AI_BASE_URL',
    model: 'gemini-3.8-flash',
  },
  'openai-compatible': {
    key: 'OPENAI_COMPATIBLE_API_KEY',
    url: 'OPENAI_COMPATIBLE_BASE_URL',
    model: undefined,
  },
} as const;

// Object.keys widens to string; these are exactly the keys above.
const providers = Object.keys(PROVIDERS) as HostedModelChoice['provider'][];

const manner = z.object({
  THROUGHLINE_MODEL_EFFORT: z
    .string()
    .toLowerCase()
    .pipe(z.enum(EFFORTS, `has to be ${listOf([...EFFORTS], 'or')}`))
    .optional(),
  THROUGHLINE_MODEL_TIMEOUT: z
    .string()
    .regex(/^[1-9]\d{0,3}$/, 'has to be a whole number of seconds, from 1 to 9999')
    .transform(Number)
    .default(30),
});

/** Undefined stands for the built-in model. */
export function chooseModel(setting: string, given: Environment): HostedModelChoice | undefined {
  const implied =
    providers.find((name) => given[PROVIDERS[name].key]) ??
    (given.OPENAI_COMPATIBLE_BASE_URL && 'openai-compatible');
  // An Ollama model has a colon of its own: qwen3:1.7b.
  const [name = '', ...rest] = (given[setting] ?? implied ?? 'builtin').split(':');
  if (/^built-?in$/i.test(name) && rest.length === 0) return undefined;
  const provider = providers.find((known) => known === name.trim().toLowerCase());
  if (!provider) {
    throw new Error(
      `${setting} has to be builtin or provider:model. The providers are ${providers.join(', ')}.`,
    );
  }

  const modelId = rest.join(':').trim() || PROVIDERS[provider].model;
  if (!modelId) throw new Error(`${setting} has to name the model, as in ${provider}:llama3.2.`);
  const access = accessTo(provider, setting, given);
  const { THROUGHLINE_MODEL_TIMEOUT: timeoutSeconds, THROUGHLINE_MODEL_EFFORT: effort } = parse(
    manner,
    given,
  );
  return { provider, modelId, ...access, timeoutSeconds, effort };
}

export function accessTo(provider: HostedModelChoice['provider'], setting: string, given: Environment) {
  const { key, url } = PROVIDERS[provider];
  const needed = provider === 'openai-compatible' ? url : key;
  if (!given[needed]) throw new Error(`${setting} chooses ${provider}, so ${needed} has to be set.`);
  const access = parse(z.object({ [key]: secret.optional(), [url]: webAddress.optional() }), given);
  return { apiKey: access[key], baseURL: access[url] };
}
