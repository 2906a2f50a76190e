import { expect, test } from 'vitest';
import { readSettings } from './settings';

test('with nothing set, the built-in model serves on loopback with the API off', () => {
  const blank = { PORT: '', THROUGHLINE_API_KEY: ' ', ANTHROPIC_API_KEY: '' };
  expect(readSettings(blank)).toEqual({
    port: 3000,
    host: '127.0.0.1',
    widget: { origins: [] },
    database: { url: 'file:data/throughline.db', traces: 30 },
    preparation: {},
    historyTokens: 1200,
    voice: 'browser',
    proxies: 0,
    limits: { messagesAMinute: 20, messagesADay: 300 },
    modelLimits: { callsAtOnce: 50 },
    logLevel: 'info',
    hasCollector: false,
    supplier: {},
    notifications: { againSeconds: [600, 1800, 7200, 28_800], pushOrigins: [] },
    retrySeconds: [2, 10, 60, 300, 1800, 7200],
  });
});

test.each([
  [{ OPENAI_API_KEY: 'k' }, { provider: 'openai', apiKey: 'k' }],
  [
    { OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'a\r' },
    { provider: 'anthropic', apiKey: 'a' },
  ],
  [
    { OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'a', THROUGHLINE_MODEL: 'OpenAI: gpt-5.6' },
    { provider: 'openai', modelId: 'gpt-5.6' },
  ],
  [
    {
      THROUGHLINE_MODEL: 'openai-compatible:qwen3:1.7b',
      OPENAI_COMPATIBLE_BASE_URL: 'http://localhost:11434/v1',
    },
    { modelId: 'qwen3:1.7b' },
  ],
])('the environment chooses the model (%#)', (environment, model) => {
  expect(readSettings(environment).model).toMatchObject(model);
});

test('preparation follows the main model, has its own, or is off', () => {
  const preparationWith = (choice) =>
    readSettings({ OPENAI_API_KEY: 'k', THROUGHLINE_PREPARATION_MODEL: choice }).preparation;
  expect(preparationWith('').model.modelId).toBe('gpt-6.1-terra');
  expect(preparationWith('openai:gpt-6-luna').model.modelId).toBe('gpt-6-luna');
  expect([preparationWith('builtin'), preparationWith('OFF')]).toEqual([{}, undefined]);
});

test('builtin wins over a key', () => {
  expect(readSettings({ OPENAI_API_KEY: 'k', THROUGHLINE_MODEL: 'builtin' }).model).toBeUndefined();
});

test.each([
  ['PORT', { PORT: 'eighty' }],
  ['PORT', { PORT: '70000' }],
  ['DATABASE_URL', { DATABASE_URL: 'postgres://localhost/trips' }],
  ['DATABASE_URL', { DATABASE_URL: 'file::memory:' }],
  ['THROUGHLINE_HOST', { THROUGHLINE_HOST: 'http://0.0.0.0' }],
  ['THROUGHLINE_PUBLIC_URL', { THROUGHLINE_PUBLIC_URL: 'trips.example.com' }],
  ['THROUGHLINE_PUBLIC_URL', { THROUGHLINE_PUBLIC_URL: 'https://example.com/trips' }],
  ['THROUGHLINE_API_KEY', { THROUGHLINE_API_KEY: 'two words' }],
  ['THROUGHLINE_MODEL', { THROUGHLINE_MODEL: 'gpt-5.6' }],
  ['THROUGHLINE_MODEL', { OPENAI_COMPATIBLE_BASE_URL: 'http://localhost:11434/v1' }],
  ['ANTHROPIC_API_KEY', { THROUGHLINE_MODEL: 'anthropic:claude-sonnet-5-5' }],
  ['OPENAI_COMPATIBLE_BASE_URL', { THROUGHLINE_MODEL: 'openai-compatible:llama3.2' }],
  ['THROUGHLINE_PREPARATION_MODEL', { THROUGHLINE_PREPARATION_MODEL: 'none' }],
  ['THROUGHLINE_WEBHOOK_SECRET', { THROUGHLINE_SUPPLIER_URL: 'https://example.com/hook' }],
  ['THROUGHLINE_WEBHOOK_SECRET', { THROUGHLINE_WEBHOOK_SECRET: 'whsec_c2hvcnQ=' }],
  ['THROUGHLINE_RETRY_SECONDS', { THROUGHLINE_RETRY_SECONDS: '5s' }],
  ['THROUGHLINE_MODEL_TIMEOUT', { OPENAI_API_KEY: 'k', THROUGHLINE_MODEL_TIMEOUT: '30s' }],
  ['SMTP_URL', { SMTP_URL: 'mail.example.com' }],
  ['SMTP_FROM', { SMTP_URL: 'smtp://localhost', THROUGHLINE_PUBLIC_URL: 'https://example.com' }],
  ['THROUGHLINE_PUBLIC_URL', { SMTP_URL: 'smtp://localhost', SMTP_FROM: 'Lake <trips@example.com>' }],
  ['OPENAI_BASE_URL', { OPENAI_API_KEY: 'k', OPENAI_BASE_URL: 'localhost:8080' }],
])('a bad setting is named: %s (%#)', (name, environment) => {
  expect(() => readSettings(environment)).toThrow(name);
});

test.each([
  [{}, 'browser'],
  [{ ANTHROPIC_API_KEY: 'k' }, 'browser'],
  [{ OPENAI_API_KEY: 'k' }, 'openai'],
  [{ ANTHROPIC_API_KEY: 'k', GOOGLE_GENERATIVE_AI_API_KEY: 'k' }, 'google'],
  [{ OPENAI_API_KEY: 'k', GOOGLE_GENERATIVE_AI_API_KEY: 'k', THROUGHLINE_MODEL: 'google' }, 'google'],
  [{ OPENAI_API_KEY: 'k', THROUGHLINE_MODEL: 'builtin' }, 'browser'],
  [{ OPENAI_API_KEY: 'k', THROUGHLINE_MODEL: 'builtin', THROUGHLINE_VOICE: ' OpenAI ' }, 'openai'],
  [{ OPENAI_API_KEY: 'k', THROUGHLINE_VOICE: 'off' }, 'off'],
])('with %j, voice is %s', (environment, expected) => {
  const { voice } = readSettings(environment);
  expect(voice.provider ?? voice).toBe(expected);
});

test('a voice that can’t work is refused with its cause', () => {
  expect(() => readSettings({ THROUGHLINE_VOICE: 'anthropic' })).toThrow('browser, off, openai or google');
  expect(() => readSettings({ THROUGHLINE_VOICE: 'google' })).toThrow(
    'GOOGLE_GENERATIVE_AI_API_KEY has to be set',
  );
});
