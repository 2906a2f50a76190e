import { expect, test } from 'vitest';
import { PROVIDERS, startProvider } from '@/lib/testing/provider';
import { agency, WHOLE_TRIP } from '@/lib/testing/returning';

test.each(Object.keys(PROVIDERS))('recall and the curator work over the wire format of %s', async (name) => {
  const { trip } = await agency();
  await trip(['Remember that we never take boats', ...WHOLE_TRIP]);
  const { hosted, requests } = await startProvider(name, [
    { tool: 'recall', record: { question: 'Who came?' } },
    { tool: 'entities', record: { around: 'traveler' } },
    { text: 'Zainab, their wife.' },
    { text: 'You came with Zainab.' },
    { tool: 'pin', record: { action: 'set', text: 'Likes early starts' } },
    { text: 'Pinned one thing.' },
  ]);
  const { id } = await trip([WHOLE_TRIP[0].replace(', and no transfer', '')]);
  const chat = await trip([], { id, hosted });
  expect(await chat.say('Who came last time?')).toMatchObject({
    reply: 'You came with Zainab.',
    modelCalls: 2,
  });
  await chat.forms.answer({ 'arrival.needsTransfer': false });
  await chat.settled();

  expect(requests.map(({ body }) => body.includes('We never take boats'))).toEqual(Array(6).fill(true));
  expect(requests[2].body).toContain('Zainab');
  expect(await chat.memoryWith('early starts')).toMatchObject({
    kind: 'pin',
    source: { actor: { kind: 'agent' } },
  });
});
