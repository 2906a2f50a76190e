import { z } from 'zod';
import { DEFAULT_TRACES } from '@/db/libsql-store';
import { DEFAULT_HISTORY_TOKENS } from '@/lib/agent/context/messages';
import { DEFAULT_CALLS_AT_ONCE } from '@/lib/agent/models/gate';
import { RETRY_SECONDS } from '@/lib/engine/outbox-worker';
import { embedOrigins } from './embed-origins';
import { chooseModel } from './model-choice';
import { type Environment, parse, secret, webAddress, webhookAddress, webhookSecret } from './variables';
import { chooseVoice } from './voice-choice';

const count = (least: number, usual: number) =>
  z
    .string()
    .refine(
      (text) => /^\d{1,9}$/.test(text) && Number(text) >= least,
      `has to be a whole number, ${least} or more`,
    )
    .transform(Number)
    .default(usual);

const waits = z
  .string()
  .regex(/^\d{1,7}([ ,]+\d{1,7})*$/, 'has to be whole numbers with commas between, such as 5,60,600')
  .transform((list) => list.split(/[ ,]+/).map(Number));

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
  THROUGHLINE_PROXIES: z
    .string()
    .regex(/^\d$/, 'has to be a whole number from 0 to 9')
    .transform(Number)
    .default(0),
  THROUGHLINE_EMBED_ORIGINS: embedOrigins,
  THROUGHLINE_USER_TOKEN_SECRET: secret.min(32, 'has to be at least 32 characters').optional(),
  THROUGHLINE_MESSAGES_A_MINUTE: count(1, 20),
  THROUGHLINE_MESSAGES_A_DAY: count(1, 300),
  THROUGHLINE_TRACES: count(0, DEFAULT_TRACES),
  THROUGHLINE_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error'], 'has to be debug, info, warn or error'))
    .default('info'),
  OTEL_EXPORTER_OTLP_ENDPOINT: webAddress.optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: webAddress.optional(),
  DATABASE_URL: z
    .string()
    .regex(
      /^(file:(?!:memory:).|(libsql|https?|wss?):\/\/.)/,
      'has to be a path after file: or a libsql:// address',
    )
    .default('file:data/throughline.db'),
  DATABASE_AUTH_TOKEN: secret.optional(),
  THROUGHLINE_API_KEY: secret.optional(),
  THROUGHLINE_AUTH_SECRET: secret.min(32, 'has to be at least 32 characters').optional(),
  THROUGHLINE_MODEL: z.string().optional(),
  THROUGHLINE_PREPARATION_MODEL: z.string().optional(),
  THROUGHLINE_MODEL_CALLS: count(1, DEFAULT_CALLS_AT_ONCE),
  THROUGHLINE_TOKENS_A_DAY: z
    .string()
    .regex(/^(\d{1,12}|\d{1,3}([,_ ]\d{3}){1,3})$/, 'has to be a whole number, such as 5000000')
    .transform((digits) => Number(digits.replace(/\D/g, '')))
    .optional(),
  THROUGHLINE_HISTORY_TOKENS: z
    .string()
    .regex(/^[1-9]\d{2,5}$/, 'has to be a whole number from 100 to 999999')
    .transform(Number)
    .default(DEFAULT_HISTORY_TOKENS),
  THROUGHLINE_SUPPLIER_URL: webhookAddress.optional(),
  THROUGHLINE_WEBHOOK_SECRET: webhookSecret.optional(),
  THROUGHLINE_EVENTS_URL: webhookAddress.optional(),
  THROUGHLINE_EVENTS_SECRET: webhookSecret.optional(),
  THROUGHLINE_RETRY_SECONDS: waits.default(RETRY_SECONDS),
  THROUGHLINE_NOTIFY_AGAIN_SECONDS: waits.default([600, 1800, 7200, 28_800]),
  THROUGHLINE_PUSH_ORIGINS: z
    .string()
    .transform((list) => list.split(/[ ,]+/).filter(Boolean))
    .refine(
      (urls) => urls.every((url) => /^https?:\/\/[^/@*?#]+\/?$/i.test(url) && URL.canParse(url)),
      'has to be origins with commas between, such as https://push.example.com',
    )
    .transform((urls) => urls.map((url) => new URL(url).origin))
    .default([]),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'has to be an address that starts with smtp:// or smtps://' })
    .optional(),
  SMTP_FROM: z
    .string()
    .regex(/^[^\r\n]*[^\s<@]@[^\s@]+$/, 'has to be an email address, with or without a name')
    .optional(),
});

const NEEDS = [
  ['THROUGHLINE_SUPPLIER_URL', 'THROUGHLINE_WEBHOOK_SECRET'],
  ['SMTP_URL', 'SMTP_FROM'],
  ['SMTP_URL', 'THROUGHLINE_PUBLIC_URL'],
] as const;

export type Settings = ReturnType<typeof readSettings>;

/** Throws an error that names each bad setting. */
export function readSettings(environment: Environment) {
  // A line such as `PORT=` in a copy of .env.example sets nothing.
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const values = parse(variables, given);
  const unmet = NEEDS.filter(([setting, needed]) => values[setting] && !values[needed]);
  if (unmet.length > 0)
    throw new Error(
      unmet.map(([setting, needed]) => `${setting} is set, so ${needed} has to be too.`).join('\n'),
    );

  const {
    SMTP_URL: url,
    SMTP_FROM: from,
    THROUGHLINE_PUBLIC_URL: publicUrl,
    THROUGHLINE_PREPARATION_MODEL: preparation,
  } = values;
  const model = chooseModel('THROUGHLINE_MODEL', given);
  return {
    port: values.PORT,
    host: values.THROUGHLINE_HOST,
    publicUrl,
    widget: { origins: values.THROUGHLINE_EMBED_ORIGINS, secret: values.THROUGHLINE_USER_TOKEN_SECRET },
    database: {
      url: values.DATABASE_URL,
      authToken: values.DATABASE_AUTH_TOKEN,
      traces: values.THROUGHLINE_TRACES,
    },
    limits: {
      messagesAMinute: values.THROUGHLINE_MESSAGES_A_MINUTE,
      messagesADay: values.THROUGHLINE_MESSAGES_A_DAY,
    },
    logLevel: values.THROUGHLINE_LOG_LEVEL,
    hasCollector: Boolean(values.OTEL_EXPORTER_OTLP_ENDPOINT ?? values.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT),
    apiKey: values.THROUGHLINE_API_KEY,
    authSecret: values.THROUGHLINE_AUTH_SECRET,
    model,
    modelLimits: { callsAtOnce: values.THROUGHLINE_MODEL_CALLS, tokensADay: values.THROUGHLINE_TOKENS_A_DAY },
    voice: chooseVoice(given, model),
    proxies: values.THROUGHLINE_PROXIES,
    /** Undefined where it is switched off. */
    preparation: /^off$/i.test(preparation ?? '')
      ? undefined
      : { model: preparation ? chooseModel('THROUGHLINE_PREPARATION_MODEL', given) : model },
    historyTokens: values.THROUGHLINE_HISTORY_TOKENS,
    supplier: { url: values.THROUGHLINE_SUPPLIER_URL, secret: values.THROUGHLINE_WEBHOOK_SECRET },
    events: eventsOf(values),
    retrySeconds: values.THROUGHLINE_RETRY_SECONDS,
    notifications: {
      againSeconds: values.THROUGHLINE_NOTIFY_AGAIN_SECONDS,
      pushOrigins: values.THROUGHLINE_PUSH_ORIGINS,
    },
    mail: url && from && publicUrl ? { url, from, publicUrl } : undefined,
  };
}

function eventsOf({ THROUGHLINE_EVENTS_URL: url, ...values }: z.infer<typeof variables>) {
  const secret = values.THROUGHLINE_EVENTS_SECRET ?? values.THROUGHLINE_WEBHOOK_SECRET;
  if (url && !secret)
    throw new Error('THROUGHLINE_EVENTS_URL needs THROUGHLINE_EVENTS_SECRET or THROUGHLINE_WEBHOOK_SECRET.');
  return url && secret ? { url, secret } : undefined;
}
