import { LLMock } from '@copilotkit/aimock';
import { expect, onTestFinished, test } from 'vitest';
import { readSettings } from '@/lib/server/settings/settings';
import { indexGuide, loadWorkflows } from '@/lib/server/workflows';
import { begin } from '@/lib/testing/begin';
import { hostedModel } from './hosted';

const MESSAGE =
  "We're arriving Friday, there are three of us, and we'll probably need a transfer. Before we get into that, is there somewhere quiet to stay?";
const REPLY = 'Fever Tree Lodge is very quiet. (From our guide: Where to stay) Which day do you leave?';
const answers = [
  { field: 'trip.arrivalDate', value: '2027-03-05', quote: 'arriving Friday' },
  { field: 'trip.partySize', value: '3', quote: 'three of us' },
  { field: 'stay.atmosphere', value: 'quiet', quote: 'somewhere quiet' },
  { field: 'arrival.needsTransfer', value: 'yes', tentative: true, quote: 'probably need a transfer' },
];

const PROVIDERS = [
  ['Anthropic', '/v1/messages', (url) => ({ ANTHROPIC_API_KEY: 'key', ANTHROPIC_BASE_URL: `${url}/v1` })],
  ['OpenAI', '/v1/responses', (url) => ({ OPENAI_API_KEY: 'key', OPENAI_BASE_URL: `${url}/v1` })],
  [
    'Google',
    ':streamGenerateContent',
    (url) => ({ GOOGLE_GENERATIVE_AI_API_KEY: 'key', GOOGLE_GENERATIVE_AI_BASE_URL: `${url}/v1beta` }),
  ],
  [
    'an OpenAI-compatible server',
    '/v1/chat/completions',
    (url) => ({ THROUGHLINE_MODEL: 'openai-compatible:qwen3:1.7b', OPENAI_COMPATIBLE_BASE_URL: `${url}/v1` }),
  ],
];

test.each(PROVIDERS)(
  'the reference turn takes two calls over the wire format of %s',
  async (name, path, environment) => {
    const mock = new LLMock({ port: 0 });
    const toolCalls = [{ name: 'record', arguments: JSON.stringify({ answers }) }];
    mock.on({ hasToolResult: true }, { content: REPLY });
    mock.on({ toolName: 'record' }, { toolCalls, ...(name === 'Google' && { finishReason: 'stop' }) });
    await mock.start();
    onTestFinished(() => mock.stop());

    const folder = (await loadWorkflows('lib/workflows')).find(({ workflow }) => workflow.id === 'naivasha');
    const trip = await begin(folder.workflow, {
      hosted: hostedModel(readSettings(environment(mock.url)).model),
    });
    await indexGuide(trip.store.guide, folder);
    const turn = await trip.say(MESSAGE);

    expect(turn).toMatchObject({
      reply: REPLY,
      pages: [{ slug: 'where-to-stay' }],
      modelCalls: 2,
      asking: 'trip.departureDate',
      fields: {
        'trip.arrivalDate': { value: '2027-03-05', source: { quote: 'arriving Friday' } },
        'trip.partySize': { value: 3 },
        'stay.atmosphere': { value: 'quiet' },
        'arrival.needsTransfer': { status: 'empty' },
      },
      facts: [{ key: 'arrivalDate' }, { key: 'needsTransfer', status: 'tentative' }],
    });
    const requests = mock.getRequests();
    expect(requests.map((request) => request.path)).toEqual([
      expect.stringContaining(path),
      expect.stringContaining(path),
    ]);
    expect(JSON.stringify(requests[0].body)).toContain('Papyrus Cottage');
    expect(requests[1].body.messages.at(-1)).toMatchObject({
      role: 'tool',
      content: expect.stringContaining('Which day do you leave?'),
    });
  },
);
