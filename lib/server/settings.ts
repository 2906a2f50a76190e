import { z } from 'zod';
import type { HostedModelChoice } from '@/lib/agent/models/hosted';

type Environment = Record<string, string | undefined>;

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

const webAddress = z.url({
  protocol: /^https?$/,
  error: 'has to be an address that starts with http:// or https://',
});
const secret = z
  .string()
  .regex(/^[!-~]+$/, 'can hold only ASCII letters, digits and punctuation, with no spaces');

const variables = z.object({
  PORT: z
    .string()
    .refine(
      (port) => /^\d+$/.test(port) && Number(port) <= 65_535,
      'has to be a whole number from 0 to 65535',
    )
    .transform(Number)
    .default(3000),
  THROUGHLINE_HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], 'has to be an IP address or a host name, such as 0.0.0.0')
    .default('127.0.0.1'),
  THROUGHLINE_PUBLIC_URL: webAddress
    .pipe(z.string().refine((url) => new URL(url).pathname === '/', 'has to be an address with no path'))
    .transform((url) => new URL(url).origin)
    .optional(),
  DATABASE_URL: z
    .string()
    .regex(
      /^(file:(?!:memory:).|(libsql|https?|wss?):\/\/.)/,
      'has to be a path after file: or a libsql:// address',
    )
    .default('file:data/throughline.db'),
  DATABASE_AUTH_TOKEN: secret.optional(),
  THROUGHLINE_API_KEY: secret.optional(),
  THROUGHLINE_MODEL: z.string().optional(),
});

export type Settings = ReturnType<typeof readSettings>;

/** Throws an error that names each bad setting. It never quotes a value, which may be a secret. */
export function readSettings(environment: Environment) {
  // A line such as `PORT=` in a copy of .env.example sets nothing.
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const { THROUGHLINE_MODEL, ...values } = parse(variables, given);
  return {
    port: values.PORT,
    host: values.THROUGHLINE_HOST,
    publicUrl: values.THROUGHLINE_PUBLIC_URL,
    database: { url: values.DATABASE_URL, authToken: values.DATABASE_AUTH_TOKEN },
    apiKey: values.THROUGHLINE_API_KEY,
    model: chooseModel(THROUGHLINE_MODEL, given),
  };
}

/** Undefined stands for the built-in model. */
function chooseModel(choice: string | undefined, given: Environment): HostedModelChoice | undefined {
  const implied =
    providers.find((name) => given[PROVIDERS[name].key]) ??
    (given.OPENAI_COMPATIBLE_BASE_URL && 'openai-compatible');
  // An Ollama model has a colon of its own: qwen3:1.7b.
  const [name = '', ...rest] = (choice ?? implied ?? 'builtin').split(':');
  if (/^built-?in$/i.test(name) && rest.length === 0) return undefined;
  const provider = providers.find((known) => known === name.trim().toLowerCase());
  if (!provider) {
    throw new Error(
      `THROUGHLINE_MODEL has to be builtin or provider:model. The providers are ${providers.join(', ')}.`,
    );
  }

  const { key, url, model } = PROVIDERS[provider];
  const modelId = rest.join(':').trim() || model;
  if (!modelId) throw new Error(`THROUGHLINE_MODEL has to name the model, as in ${provider}:llama3.2.`);
  const needed = provider === 'openai-compatible' ? url : key;
  if (!given[needed]) throw new Error(`THROUGHLINE_MODEL chooses ${provider}, so ${needed} has to be set.`);
  const access = parse(z.object({ [key]: secret.optional(), [url]: webAddress.optional() }), given);
  return { provider, modelId, apiKey: access[key], baseURL: access[url] };
}

function parse<Values>(schema: z.ZodType<Values>, given: Environment): Values {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));
}
