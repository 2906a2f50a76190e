import { describe, expect, test, vi } from 'vitest';
import { begin } from '@/lib/testing/begin';
import { PROVIDERS, startProvider } from '@/lib/testing/provider';
import naivasha from '@/lib/workflows/naivasha/workflow';

const REPLY = { text: 'Welcome. Which day do you arrive?' };
const claude = (type, message) => ({ type, message });
const gemini = (code, status, message, ...details) => ({ code, status, message, details });
const retryInfo = (retryDelay) => ({ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay });
const OVER_QUOTA = 'You exceeded your current quota, please check your plan and billing details.';

async function turnWith(provider, script, settings) {
  const { hosted, requests } = await startProvider(provider, script, settings);
  const onHealth = vi.fn();
  const trip = await begin(naivasha, { hosted, modelLimits: { onHealth } });
  const turn = await trip.say('hello');
  await trip.concierge.close();
  return { turn, requests, told: onHealth.mock.calls.flatMap(([, fault]) => fault?.kind ?? []) };
}

test.each([
  [
    'anthropic',
    400,
    claude('invalid_request_error', 'Your credit balance is too low to access the API.'),
    'credit',
  ],
  [
    'anthropic',
    400,
    claude('invalid_request_error', 'You have reached your specified API usage limits.'),
    'credit',
  ],
  ['openai', 429, { message: OVER_QUOTA, type: 'insufficient_quota', code: 'insufficient_quota' }, 'credit'],
  ['openai-compatible', 402, { message: 'Payment required' }, 'credit'],
  [
    'google',
    429,
    gemini(
      429,
      'RESOURCE_EXHAUSTED',
      OVER_QUOTA,
      { violations: [{ quotaId: 'RequestsPerDayPerProject' }] },
      retryInfo('1s'),
    ),
    'credit',
  ],
  [
    'anthropic',
    400,
    claude('invalid_request_error', 'This model does not support the effort parameter.'),
    'request',
  ],
])(
  'what waiting will not mend is told to the owner and not retried, and the traveler is answered (%s %i, %#)',
  async (provider, status, error, kind) => {
    const { turn, requests, told } = await turnWith(provider, [{ status, error }, REPLY]);
    expect([told, requests.length, turn.outcome, turn.tookOver]).toEqual([[kind], 1, 'completed', true]);
  },
);

test.each([
  [
    'google',
    400,
    gemini(400, 'INVALID_ARGUMENT', 'API key expired. Please renew the API key.'),
    'key',
    'API key',
  ],
  [
    'openai',
    403,
    { message: 'The project has no access to it.', code: 'model_not_found' },
    'model',
    'have the model',
  ],
])('a wrong setting is called by its right name (%s %i)', async (provider, status, error, kind, words) => {
  const { turn, told } = await turnWith(provider, [{ status, error }]);
  expect([told, turn.reply]).toEqual([[kind], expect.stringContaining(words)]);
});

test('the wait that Gemini asks for in its body is kept if it is short, and not tried if it is long', async () => {
  const limited = (delay) => ({
    status: 429,
    error: gemini(429, 'RESOURCE_EXHAUSTED', OVER_QUOTA, retryInfo(delay)),
  });
  const short = await turnWith('google', [limited('3.2s'), REPLY]);
  expect(short.requests[1].at - short.requests[0].at).toBeGreaterThan(3100);
  expect([short.turn.reply, short.told]).toEqual([REPLY.text, []]);
  const long = await turnWith('google', [limited('38s'), REPLY]);
  expect([long.requests.length, long.turn.tookOver]).toEqual([1, true]);
});

describe.each(Object.keys(PROVIDERS))('%s', (provider) => {
  test('a model that only pings while it thinks is not silent', async () => {
    const { turn } = await turnWith(provider, [{ ...REPLY, thinksMs: 2600 }]);
    expect([turn.reply, turn.tookOver]).toEqual([REPLY.text, undefined]);
  });
});

test('a block of white space before a call is not sent back', async () => {
  const { requests } = await turnWith('anthropic', [{ record: {}, text: '\n\n' }, REPLY]);
  const { content } = JSON.parse(requests[1].body).messages.findLast(({ role }) => role === 'assistant');
  expect(content.map(({ type }) => type)).toEqual(['tool_use']);
});

test.each([
  ['anthropic', {}, 'low'],
  ['openai', {}, 'low'],
  ['google', {}, 'low'],
  ['openai-compatible', {}, undefined],
  ['openai-compatible', { THROUGHLINE_MODEL_EFFORT: 'Medium' }, 'medium'],
  ['anthropic', { THROUGHLINE_MODEL_EFFORT: 'high' }, 'high'],
  ['anthropic', { THROUGHLINE_MODEL_EFFORT: 'default' }, undefined],
  ['anthropic', { THROUGHLINE_MODEL: 'anthropic:claude-haiku-4-5' }, undefined],
  ['anthropic', { THROUGHLINE_MODEL: 'anthropic:claude-sonnet-4-20250514' }, undefined],
  ['openai', { THROUGHLINE_MODEL: 'openai:gpt-5-pro' }, undefined],
  ['google', { THROUGHLINE_MODEL: 'google:gemini-2.5-flash' }, undefined],
])(
  'effort is low where the model takes one, unless it is set (%s %j)',
  async (provider, settings, effort) => {
    const { requests } = await turnWith(provider, [REPLY], settings);
    const { output_config, reasoning, generationConfig, reasoning_effort } = JSON.parse(requests[0].body);
    const sent =
      output_config?.effort ?? reasoning?.effort ?? generationConfig?.thinkingConfig?.thinkingLevel;
    expect(sent ?? reasoning_effort).toBe(effort);
  },
);
