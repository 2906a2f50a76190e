import { z } from 'zod';
import type { HostedModelChoice } from '@/lib/agent/models/model-choice';
import type { AdapterOptions } from '@/lib/voice/adapter';
import { accessTo } from './model-choice';
import { type Environment, parse } from './variables';

const SETTING = 'THROUGHLINE_VOICE';
/** In order of preference, where both keys are set. */
const PROVIDERS = { openai: 'OPENAI_API_KEY', google: 'GOOGLE_GENERATIVE_AI_API_KEY' } as const;

const limits = z.object({
  THROUGHLINE_VOICE_MINUTES: z
    .string()
    .refine(
      (text) => /^\d{1,3}(\.\d+)?$/.test(text) && Number(text) > 0,
      'has to be a number of minutes, above 0 and below 1000',
    )
    .transform(Number)
    .default(15),
});

type HostedVoice = AdapterOptions & { provider: keyof typeof PROVIDERS; minutes: number };

/** A key implies a provider only where the text goes to one too: who chose a local model doesn't expect audio to leave. */
export function chooseVoice(
  given: Environment,
  model: HostedModelChoice | undefined,
): HostedVoice | 'browser' | 'off' {
  const providers = ['openai', 'google'] as const;
  const isHosted = model && model.provider !== 'openai-compatible';
  const implied = isHosted
    ? [model.provider, ...providers].find((name) =>
        providers.some((each) => each === name && given[PROVIDERS[each]]),
      )
    : undefined;
  const [first = '', ...rest] = (given[SETTING] ?? implied ?? 'browser').split(':');
  const name = first.trim().toLowerCase();
  if ((name === 'browser' || name === 'off') && rest.length === 0) return name;
  const provider = providers.find((known) => known === name);
  if (!provider)
    throw new Error(
      `${SETTING} has to be browser, off, openai or google. A model may follow, as in openai:gpt-realtime-2.1.`,
    );
  const { apiKey = '', baseURL } = accessTo(provider, SETTING, given);
  const { THROUGHLINE_VOICE_MINUTES: minutes } = parse(limits, given);
  return { provider, model: rest.join(':').trim() || undefined, apiKey, baseURL, minutes };
}
