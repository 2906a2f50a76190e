import { expect, test } from 'vitest';
import { indexGuide, loadWorkflows } from '@/lib/engine/loading/load';
import { begin } from '@/lib/testing/begin';
import { REFERENCE } from '@/lib/testing/chatter';
import { startProvider } from '@/lib/testing/provider';
import naivasha from '@/lib/workflows/naivasha/workflow';

const REPLY = 'Fever Tree Lodge is very quiet. (From our guide: Where to stay) Which day do you leave?';

test.each([
  ['anthropic', '/v1/messages'],
  ['openai', '/v1/responses'],
  ['google', ':streamGenerateContent'],
  ['openai-compatible', '/v1/chat/completions'],
])('the reference turn takes one call over the wire format of %s', async (name, path) => {
  const { hosted, requests } = await startProvider(name, [{ text: REPLY }]);
  const folder = (await loadWorkflows({ project: '.', home: '.' })).find(
    ({ workflow }) => workflow.id === 'naivasha',
  );
  const trip = await begin(folder.workflow, { hosted });
  await indexGuide(trip.store.guide, folder);
  const turn = await trip.say(REFERENCE);

  expect(turn).toMatchObject({
    reply: REPLY,
    pages: [{ slug: 'where-to-stay' }],
    modelCalls: 1,
    asking: 'trip.departureDate',
    fields: {
      'trip.arrivalDate': {
        value: '2027-03-05',
        source: { quote: expect.stringContaining('arriving Friday') },
      },
      'trip.partySize': { value: 3 },
      'stay.atmosphere': { value: 'quiet' },
      'arrival.needsTransfer': { status: 'empty' },
    },
    facts: [{ key: 'arrivalDate' }, { key: 'needsTransfer', status: 'tentative' }],
  });
  expect(requests.map((request) => request.path)).toEqual([expect.stringContaining(path)]);
  expect(requests[0].body).toContain('Papyrus Cottage');
  const question = /<ask_next>\\+ntrip.departureDate: Which day do you leave\?/;
  expect(requests[0].body).toMatch(question);
});

test('Anthropic is asked to cache the prompt, and the next call repeats all that it marked', async () => {
  const record = { answers: [{ field: 'trip.partySize', value: '3', quote: 'three' }] };
  const { hosted, requests } = await startProvider('anthropic', [
    { text: 'Hello!' },
    { record },
    { text: 'Noted.' },
  ]);
  const { say } = await begin(naivasha, { hosted });
  await say('hi');
  await say('three of us');
  const [first, second, third] = requests.map(({ body }) => JSON.parse(body));
  const mark = { type: 'ephemeral' };
  expect(second.system.at(-1).cache_control).toEqual(mark);
  expect(second.messages.map(({ content }) => content.at(-1).cache_control)).toEqual([undefined, mark, mark]);
  expect([second.tools, second.system]).toEqual([first.tools, first.system]);
  expect(third.messages.slice(0, 3)).toEqual(second.messages);
});
