import { expect, test } from 'vitest';
import { readSettings } from './settings';

test('with nothing set, the built-in model serves on loopback with the API off', () => {
  const blank = { PORT: '', THROUGHLINE_API_KEY: ' ', ANTHROPIC_API_KEY: '' };
  expect(readSettings(blank)).toEqual({
    port: 3000,
    host: '127.0.0.1',
    database: { url: 'file:data/throughline.db' },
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
  ['OPENAI_BASE_URL', { OPENAI_API_KEY: 'k', OPENAI_BASE_URL: 'localhost:8080' }],
])('a bad setting is named: %s (%#)', (name, environment) => {
  expect(() => readSettings(environment)).toThrow(name);
});
